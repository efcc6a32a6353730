//! Running the service: its private database, migrations, deployments, privileges and tools.

#[path = "../support/mod.rs"]
mod support;

mod cluster;
mod dev;
mod doctor;
mod extensions;
mod flows;
mod fuzz;
mod inspect;
mod limits;
mod metrics;
mod migrate;
mod pooler;
mod privileges;
mod reference;
mod replication;
mod retention;
mod rolling;
mod tls;
mod tools;
