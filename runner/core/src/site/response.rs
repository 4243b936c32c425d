//! An HTTP response, read from what curl prints.

use anyhow::{Error, anyhow};
use itertools::Itertools;

/// What curl is to say about the response, one fact to a line. That follows the body on standard
/// output, since a curl older than 7.63 cannot write it anywhere else.
pub const WRITE_OUT: &str = "\n%{size_upload}\n%{http_code}\n%{http_version}\n%{content_type}\n\
    %header{content-encoding}\n%header{content-length}%header{transfer-encoding}";
/// The status that curl gives when no response has come.
pub const NO_STATUS: u16 = 0;
pub const CUT_OFF: &str = "the reply was cut off";

pub struct Response {
    /// Has any byte of the request's form left this machine?
    pub has_uploaded: bool,
    pub status: u16,
    /// It is in lower case, and empty if the response declares none.
    pub content_type: String,
    pub is_encoded: bool,
    /// This is false if only the end of the connection marks the end of the body, since curl cannot
    /// see a cut then.
    pub is_surely_whole: bool,
    /// Why the body broke off, if curl saw that it did.
    pub cut: Option<String>,
    pub body: Vec<u8>,
}

impl Response {
    /// Splits the body from the facts of [`WRITE_OUT`]. `None` if curl has not got as far as those.
    pub fn parse(printed: &[u8], cut: Option<String>) -> Option<Self> {
        let from_the_end = printed.rsplitn(7, |&byte| byte == b'\n').collect_array()?;
        let [framing, encoding, content_type, version, status, uploaded, body] = from_the_end;
        let marks_its_end = fact(version).starts_with(['2', '3']) || !fact(framing).is_empty();
        Some(Self {
            has_uploaded: fact(uploaded) != "0",
            status: fact(status).parse().ok()?,
            content_type: fact(content_type),
            is_encoded: !matches!(fact(encoding).as_str(), "" | "identity"),
            is_surely_whole: marks_its_end && cut.is_none(),
            cut,
            body: body.to_vec(),
        })
    }

    /// The error for a body that lacks its end.
    pub fn cut_off_error(&self) -> Error {
        anyhow!("{}", self.cut.as_deref().unwrap_or(CUT_OFF))
    }
}

/// One line of [`WRITE_OUT`], in lower case. It is empty if curl does not know the fact: a curl older
/// than 7.84 just repeats `%header`.
fn fact(line: &[u8]) -> String {
    if line.starts_with(b"%") {
        return String::new();
    }
    String::from_utf8_lossy(line).trim().to_lowercase()
}

#[test]
fn an_old_curl_reports_no_headers_and_no_version() {
    let printed =
        b"1\n2\n\n0\n200\n\nText/Plain\n%header{content-encoding}\n%header{content-length}";
    let response = Response::parse(printed, None).unwrap();
    assert_eq!((response.status, &*response.content_type), (200, "text/plain"));
    assert!(response.body == b"1\n2\n" && !response.is_encoded && !response.is_surely_whole);
}
