//! Secrets known by their place in a list: a call's arguments, or the values of an `INSERT`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::variables::Variables;
use super::{Secret, SecretKind, after, before, literal, pattern, values};
use crate::source::FileKind;

/// With the stems of secret names, these occur in every call that is known here.
pub(super) const STEMS: &[&str] = &[
    "getconnection",
    "createconnection",
    "authenticat",
    "derivebytes",
    "managerdatasource",
    "directoryentry",
    "principalcontext",
    "connect(",
    "login(",
    "logonuser",
    "load(",
    "store(",
    "init(",
    "crypt",
    "x509certificate",
    "createuser",
    "validateuser",
];

/// A method or constructor, and which of its arguments is secret when it has so many.
const CALLS: &[(&str, usize, usize, SecretKind)] = &[
    ("getConnection", 3, 2, SecretKind::Password),
    ("getConnection", 2, 1, SecretKind::Password),
    ("createConnection", 2, 1, SecretKind::Password),
    ("DriverManagerDataSource", 3, 2, SecretKind::Password),
    ("DriverManagerDataSource", 4, 3, SecretKind::Password),
    ("NetworkCredential", 2, 1, SecretKind::Password),
    ("NetworkCredential", 3, 1, SecretKind::Password),
    ("PasswordAuthentication", 2, 1, SecretKind::Password),
    ("setAuthentication", 2, 1, SecretKind::Password),
    ("DefaultAuthenticator", 2, 1, SecretKind::Password),
    ("UsernamePasswordCredentials", 2, 1, SecretKind::Password),
    ("UsernamePasswordToken", 2, 1, SecretKind::Password),
    (
        "UsernamePasswordAuthenticationToken",
        2,
        1,
        SecretKind::Password,
    ),
    ("DirectoryEntry", 3, 2, SecretKind::Password),
    ("DirectoryEntry", 4, 2, SecretKind::Password),
    ("PrincipalContext", 4, 3, SecretKind::Password),
    ("PrincipalContext", 5, 4, SecretKind::Password),
    ("LogonUser", 6, 2, SecretKind::Password),
    ("login", 2, 1, SecretKind::Password),
    ("Login", 2, 1, SecretKind::Password),
    ("authenticate", 2, 1, SecretKind::Password),
    ("Authenticate", 2, 1, SecretKind::Password),
    ("connect", 3, 2, SecretKind::Password),
    ("connect", 4, 3, SecretKind::Password),
    ("CreateUser", 2, 1, SecretKind::Password),
    ("CreateUser", 3, 1, SecretKind::Password),
    ("ValidateUser", 2, 1, SecretKind::Password),
    ("X509Certificate2", 2, 1, SecretKind::Password),
    ("X509Certificate2", 3, 1, SecretKind::Password),
    ("PasswordProtection", 1, 0, SecretKind::Password),
    ("PasswordDeriveBytes", 2, 0, SecretKind::Password),
    ("Rfc2898DeriveBytes", 2, 0, SecretKind::Password),
    ("Rfc2898DeriveBytes", 3, 0, SecretKind::Password),
    ("PBEKeySpec", 1, 0, SecretKind::Password),
    ("PBEKeySpec", 4, 0, SecretKind::Password),
    ("BasicAWSCredentials", 2, 1, SecretKind::Key),
    ("StorageCredentials", 2, 1, SecretKind::Key),
    ("SecretKeySpec", 2, 0, SecretKind::Key),
    ("DESKeySpec", 1, 0, SecretKind::Key),
    ("SymmetricSecurityKey", 1, 0, SecretKind::Key),
];

/// Methods of key stores. Their names are common, but a second argument of characters tells.
const KEY_STORE_CALLS: &[&str] = &["load", "store", "init", "getKey", "loadKeyMaterial"];

/// SQL's functions, in any letter case, and which argument is the key.
const SQL_FUNCTIONS: &[(&str, usize)] = &[
    ("aes_encrypt", 1),
    ("aes_decrypt", 1),
    ("des_encrypt", 1),
    ("des_decrypt", 1),
    ("pgp_sym_encrypt", 1),
    ("pgp_sym_decrypt", 1),
    ("pgp_sym_encrypt_bytea", 1),
    ("pgp_sym_decrypt_bytea", 1),
    ("EncryptByPassPhrase", 0),
    ("DecryptByPassPhrase", 0),
];

/// The secret argument, if `name` is that of a known call and the argument is a constant.
/// An argument that is a variable is noted.
pub(super) fn call_argument(
    text: &str,
    file: FileKind,
    name: Range<usize>,
    variables: &mut Variables,
) -> Option<Secret> {
    let (at, kind, syntax) = secret_argument(text, file, name)?;
    let constant = literal::constant(text, at, syntax);
    // Code may break off a literal of SQL to put a variable in it.
    let operand = (constant.as_ref()).map_or(Some(at), |value| literal::joined(text, value.start));
    if let Some(operand) = operand {
        variables.note(operand, kind);
    }
    let value = constant?;
    values::can_be_password(&text[value.clone()]).then(|| Secret::new(value, kind))
}

/// Where it starts, what it is, and the language whose quoting it follows.
fn secret_argument(
    text: &str,
    file: FileKind,
    name: Range<usize>,
) -> Option<(usize, SecretKind, FileKind)> {
    let callee = text[name.clone()].rsplit('.').next()?;
    let mut functions = SQL_FUNCTIONS.iter();
    if let Some(&(_, place)) = functions.find(|(known, _)| known.eq_ignore_ascii_case(callee)) {
        let (arguments, _) = list_at(text, name.end)?;
        return Some((*arguments.get(place)?, SecretKind::Key, FileKind::Sql));
    }
    if KEY_STORE_CALLS.contains(&callee) && file.is_code() {
        let (arguments, end) = list_at(text, name.end)?;
        let at = *arguments.get(1)?;
        let is_characters = text.get(at..end)?.contains(".toCharArray()");
        return is_characters.then_some((at, SecretKind::Password, FileKind::Java));
    }
    // In scripts, `connect` binds an event to the name of its handler.
    let mut forms = (CALLS.iter())
        .filter(|(known, ..)| {
            *known == callee && (callee != "connect" || file.language().is_some())
        })
        .peekable();
    forms.peek()?;
    let (arguments, _) = list_at(text, name.end)?;
    let &(_, _, place, kind) = forms.find(|(_, count, ..)| *count == arguments.len())?;
    Some((arguments[place], kind, FileKind::Java))
}

/// If `name` is a column of an `INSERT`, the literals that its rows give it.
pub(super) fn inserted_values(text: &str, name: Range<usize>) -> Vec<Range<usize>> {
    static VALUES: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?i)^[\w\s,`"\[\]+]*\)[\s"+]*values\s*\("#));
    let mut literals = Vec::new();
    let Some(to_values) = VALUES.find(after(text, name.end).as_bytes()) else {
        return literals;
    };
    let earlier_columns = before(text, name.start).rsplit('(').next().unwrap_or("");
    let place = earlier_columns.matches(',').count();
    let mut row_start = name.end + to_values.end() - 1;
    while let Some((row, end)) = list_at(text, row_start) {
        literals.extend(
            row.get(place)
                .and_then(|&at| literal::constant(text, at, FileKind::Sql)),
        );
        if !text[end..].starts_with(',') {
            break;
        }
        row_start = end + 1;
    }
    literals
}

/// Where each item of the parenthesised list at an offset starts, and where the list ends.
fn list_at(text: &str, at: usize) -> Option<(Vec<usize>, usize)> {
    let skip_space = |at: usize| {
        at + after(text, at)
            .bytes()
            .take_while(u8::is_ascii_whitespace)
            .count()
    };
    let open = skip_space(at);
    let mut bytes = after(text, open).strip_prefix('(')?.bytes().zip(open + 2..);
    let mut starts = vec![skip_space(open + 1)];
    let (mut depth, mut quote) = (0, None);
    while let Some((byte, next)) = bytes.next() {
        match (byte, quote) {
            (b'\\', Some(_)) => drop(bytes.next()),
            (_, Some(open)) if byte == open => quote = None,
            (_, Some(_)) => {}
            (b'"' | b'\'', _) => quote = Some(byte),
            (b'(' | b'{', _) => depth += 1,
            (b')', _) if depth == 0 => return Some((starts, next)),
            (b')' | b'}', _) => depth -= 1,
            (b',', _) if depth == 0 => starts.push(skip_space(next)),
            _ => {}
        }
    }
    None
}
