//! Running the service: its private database, migrations, deployments, privileges and tools.

mod cluster;
