//! Turns on TLS verification of a remote PostgreSQL server, so that the password is sent only to a
//! verified one.

use std::{io::ErrorKind, net::IpAddr};

use sqlx::{any::AnyConnectOptions, postgres::PgConnectOptions};

pub const VERIFICATION_HINT: &str = "the server's certificate cannot be verified; add sslrootcert=FILE to the \
    address for a private authority, or sslmode=require or sslmode=disable on a network that you trust";

/// Adds `sslmode=verify-full` to the URL, unless the URL sets a mode or points to this machine.
/// Returns whether it was added.
pub fn verify_by_default(options: &mut AnyConnectOptions) -> sqlx::Result<bool> {
    let given = |name: &str| {
        let pairs = options.database_url.query_pairs().filter(|(key, _)| key == name);
        pairs.last().map(|(_, value)| value.into_owned())
    };
    if given("sslmode").or(given("ssl-mode")).is_some() {
        return Ok(false);
    }
    let postgres = PgConnectOptions::try_from(&*options)?;
    // If `hostaddr` is set, the driver connects to it instead of the host.
    let host_address = given("hostaddr").or(std::env::var("PGHOSTADDR").ok());
    let is_local = match host_address {
        Some(address) => is_this_machine(&address),
        None => postgres.get_socket().is_some() || is_this_machine(postgres.get_host()),
    };
    if !is_local {
        options.database_url.query_pairs_mut().append_pair("sslmode", "verify-full");
    }
    Ok(!is_local)
}

/// Returns whether a connection failed because the server has no TLS or an untrusted certificate.
pub fn is_verification_error(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Tls(_) => true,
        sqlx::Error::Io(error) => error.kind() == ErrorKind::InvalidData,
        _ => false,
    }
}

fn is_this_machine(host: &str) -> bool {
    let is_socket = host.starts_with('/');
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    is_socket || host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|ip| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use sqlx::postgres::PgSslMode;

    use super::*;

    fn is_verified(rest: &str) -> bool {
        let mut options: AnyConnectOptions =
            format!("postgres://me:secret@{rest}").parse().unwrap();
        verify_by_default(&mut options).unwrap();
        matches!(
            PgConnectOptions::try_from(&options).unwrap().get_ssl_mode(),
            PgSslMode::VerifyFull
        )
    }

    #[test]
    fn a_server_elsewhere_is_verified_unless_the_address_says_otherwise() {
        for rest in [
            "db.example/ghostword",
            "192.0.2.7:5433/ghostword?sslrootcert=ours.pem",
            "localhost.example/ghostword",
            "localhost/ghostword?host=db.example",
            "localhost/ghostword?hostaddr=192.0.2.7",
            "db.example/ghostword?application_name=sslmode",
        ] {
            assert!(is_verified(rest), "{rest}");
        }
        for rest in [
            "localhost/ghostword",
            "127.0.0.2/ghostword",
            "[::1]/ghostword",
            "%2Frun%2Fpostgresql/ghostword",
            "db.example/ghostword?host=/run/postgresql",
            "db.example/ghostword?sslmode=require",
            "db.example/ghostword?ssl-mode=disable",
        ] {
            assert!(!is_verified(rest), "{rest}");
        }
    }
}
