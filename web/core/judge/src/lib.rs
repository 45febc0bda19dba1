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
