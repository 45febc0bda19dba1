//! What only the web app says.

use super::InKorean;
use crate::error::{BrowserLimit, UploadError};

impl InKorean for BrowserLimit {
    fn korean(&self) -> String {
        const NO_VERDICT: &str = "코드가 틀렸다는 뜻은 아닙니다.";
        let cause = match self {
            Self::Language(language) => {
                format!("{language} 코드는 브라우저에서 실행할 수 없습니다.")
            }
            Self::Length => "코드가 너무 길어 웹 앱에서는 채점할 수 없습니다.".into(),
            Self::Stack => "재귀 깊이가 브라우저의 한도를 넘었습니다. 맞는 코드일 수도 있고, 무한 \
                            재귀일 수도 있습니다."
                .into(),
            Self::Memory => {
                format!("코드가 요청한 메모리를 브라우저가 할당하지 못했습니다. {NO_VERDICT}")
            }
            Self::Speed => format!(
                "큰 맵에서 시간 제한을 넘겼지만, 브라우저는 실제 채점 서버보다 훨씬 느립니다. \
                 {NO_VERDICT}"
            ),
            Self::Feature(name) => {
                format!("브라우저에서 지원하지 않는 기능({name})을 쓰는 코드입니다. {NO_VERDICT}")
            }
            Self::Bits => format!(
                "브라우저에서는 long과 size_t가 32비트인데, 이 코드에는 64비트가 필요한 값이 \
                 있습니다. 실제 채점 서버에서는 64비트입니다. {NO_VERDICT}"
            ),
            Self::Failure(cause) => {
                format!("브라우저에서 채점을 마치지 못했습니다 ({cause}). {NO_VERDICT}")
            }
        };
        cause + " 터미널에서 fire-escape 명령으로 채점하세요."
    }
}

impl InKorean for UploadError {
    fn korean(&self) -> String {
        match self {
            Self::Empty => "채점할 코드가 들어 있지 않습니다.".into(),
            Self::TooLarge { megabytes } => format!(
                "용량이 너무 큽니다. zip 파일은 모두 합쳐 {megabytes} MB까지, 소스 코드도 모두 합쳐 \
                 {megabytes} MB까지 열 수 있습니다. zip에 코드가 아닌 큰 파일이 들어 있다면, 압축을 푼 \
                 폴더를 끌어다 놓으세요."
            ),
            Self::TooMany { submissions } => {
                format!(
                    "파일이 너무 많습니다. 코드는 한 번에 {submissions}개까지 채점할 수 있습니다."
                )
            }
            Self::CannotRead(name, cause) => format!("{name} 파일을 읽을 수 없습니다 ({cause})."),
            Self::HasPassword(name) => {
                format!("{name} 파일에 암호가 걸려 있습니다. 압축을 푼 폴더를 끌어다 놓으세요.")
            }
            Self::InnerZip(name) => format!(
                "{name} 파일은 폴더나 다른 zip 안에 있어서 열지 않았습니다. 압축을 푼 뒤 전체를 다시 \
                 끌어다 놓으세요."
            ),
        }
    }
}
