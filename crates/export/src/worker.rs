//! Carries this crate's jobs from the page to their worker.

use crate::{ExportJob, PngJob};

jobs::requests! {
    WorkerRequest for "export_worker":
    Export(ExportJob),
    Png(PngJob),
}
