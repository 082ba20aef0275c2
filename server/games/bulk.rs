//! The body of a request that may bring a whole map.

use axum::extract::{FromRequest, Request};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::http::{MAX_BODY_BYTES, Problem, Upload};
use crate::rules::read_object;

const MAX_BULKY_BYTES: usize = 32 << 20;

/// A body that is large only by its map, script or zip. The rest has the usual limit, since
/// JSON of a free form can take a hundred times its size in memory.
pub(crate) struct BulkyBody<T, const MAX_BYTES: usize = MAX_BULKY_BYTES>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync + Send, const MAX_BYTES: usize> FromRequest<S>
    for BulkyBody<T, MAX_BYTES>
{
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let upload = Upload::<MAX_BYTES>::from_request(request, state).await?;
        let json = upload.json()?;
        let bulk = serde_json::from_str(json).map_or(0, Bulk::bytes);
        if json.len() - bulk > MAX_BODY_BYTES {
            return Err(Problem::TooLargeBesideBulk(MAX_BODY_BYTES));
        }
        Ok(Self(read_object(json)?))
    }
}

#[derive(Deserialize)]
struct Bulk<'a> {
    #[serde(borrow)]
    zip: Option<&'a RawValue>,
    settings: Option<BulkOfSettings<'a>>,
}

#[derive(Default, Deserialize)]
struct BulkOfSettings<'a> {
    #[serde(borrow)]
    universe: Option<&'a RawValue>,
    script: Option<&'a RawValue>,
}

impl Bulk<'_> {
    fn bytes(self) -> usize {
        let BulkOfSettings { universe, script } = self.settings.unwrap_or_default();
        [self.zip, universe, script].into_iter().flatten().map(|part| part.get().len()).sum()
    }
}
