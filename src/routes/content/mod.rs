//! Wordpairs content: what players submit, and what moderators do with it and with the catalog.

mod call;
mod cases;
mod catalog;
mod files;
mod oversight;

use crate::http::{Limit, Policy, Router};

/// Each of these may keep the database busy for seconds.
const FILES: Limit = Limit::PerMinute { name: "catalog files", identity: 20, address: 100 };

pub fn routes(router: &mut Router) {
    router
        .with(Policy::WORDPAIRS)
        .get("/wordpairs/contributions", cases::contributions)
        .post("/wordpairs/nominations", cases::nominate)
        .post("/wordpairs/suggestions", cases::suggest)
        .get("/wordpairs/cases/{id}", cases::show)
        .post("/wordpairs/cases/{id}/{action}", cases::act)
        .get("/wordpairs/moderation/cases", cases::queue)
        .get("/wordpairs/moderation/categories", catalog::categories)
        .post("/wordpairs/moderation/categories/{id}/{action}", catalog::act_on_category)
        .get("/wordpairs/moderation/pairs", catalog::pairs)
        .post("/wordpairs/moderation/pairs", catalog::add_pair)
        .post("/wordpairs/moderation/pairs/{id}/{action}", catalog::act_on_pair)
        .get("/wordpairs/moderation/audit", oversight::audit)
        .get("/wordpairs/moderation/profiles", oversight::find_profiles)
        .post("/wordpairs/moderation/profiles/{id}/reset-names", oversight::reset_names);
    router
        .with(Policy { reads: FILES, mutations: FILES, ..Policy::WORDPAIRS })
        .post("/wordpairs/moderation/import", files::import)
        .get("/wordpairs/moderation/export", files::export);
}
