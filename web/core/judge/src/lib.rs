//! The part of `fire_escape::web` that runs programs, for JavaScript. It is a module of its own so that
//! the page can start without it.

#![cfg(target_family = "wasm")]

use std::io;

use fire_escape::web::{self, Pending};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ run(job: string): Promise<string>; tell(news: string): void }"
    )]
    pub type Page;

    #[wasm_bindgen(method, catch, js_name = run)]
    async fn run_job(this: &Page, job: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = tell)]
    fn tell_news(this: &Page, news: String);

    #[wasm_bindgen(typescript_type = "{ read(index: number, length: number): Uint8Array }")]
    pub type Reader;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Reader, index: usize, length: f64) -> Result<Vec<u8>, JsValue>;
}

impl web::Host for Page {
    /// The page knows why a run failed, and says so itself.
    fn run(&self, job: String) -> Pending<'_, io::Result<String>> {
        Box::pin(async move {
            let outcome = self.run_job(job).await.ok().and_then(|outcome| outcome.as_string());
            outcome.ok_or(io::ErrorKind::Other.into())
        })
    }

    fn tell(&self, news: String) {
        self.tell_news(news);
    }
}

#[wasm_bindgen]
pub async fn judge(language: &str, request: &str, page: &Page) -> Result<String, JsError> {
    Ok(web::judge(language, request, page).await?)
}

#[wasm_bindgen(js_name = openClass)]
pub fn open_class(language: &str, listing: &str, reader: &Reader) -> Result<String, JsError> {
    let refused = |_| io::ErrorKind::PermissionDenied.into();
    let read = |index, length| reader.read(index, length as f64).map_err(refused);
    Ok(web::open_class(language, listing, read)?)
}

#[wasm_bindgen(js_name = judgeSubmission)]
pub async fn judge_submission(
    language: &str,
    request: &str,
    page: &Page,
) -> Result<String, JsError> {
    Ok(web::judge_submission(language, request, page).await?)
}

#[wasm_bindgen(js_name = classPage)]
pub fn class_page(language: &str, request: &str) -> Result<String, JsError> {
    Ok(web::class_page(language, request)?)
}

#[wasm_bindgen(js_name = classZip)]
pub fn class_zip(language: &str, request: &str) -> Result<Vec<u8>, JsError> {
    Ok(web::class_zip(language, request)?)
}
