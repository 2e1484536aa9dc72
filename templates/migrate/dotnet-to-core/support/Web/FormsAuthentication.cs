using System.Security.Claims;
using Bridge.Support;

namespace System.Web.Security;

/// <summary>Only the old system has the keys, so it reads tickets for the service, and it alone issues them.</summary>
public sealed class FormsAuthentication
{
    internal static Func<string, FormsAuthenticationTicket> Decryptor = _ => throw new Untranslated("reading a Forms ticket without the old system");

    public static string FormsCookieName => Site.Current.LoginCookie ?? ".ASPXAUTH";
    public static string FormsCookiePath => "/";
    public static string LoginUrl => VirtualPathUtility.ToAbsolute(Site.Current.LoginPage ?? "/login.aspx");

    public static FormsAuthenticationTicket Decrypt(string encryptedTicket) => Decryptor(encryptedTicket) ?? throw new ArgumentException("The ticket is not valid.");

    public static void SignOut() => HttpContext.Current.Response.Cookies.Set(new HttpCookie(FormsCookieName, "") { Expires = new DateTime(1999, 10, 12), HttpOnly = true });

    public static string HashPasswordForStoringInConfigFile(string password, string passwordFormat) =>
        Convert.ToHexString(System.Security.Cryptography.CryptographicOperations.HashData(new(passwordFormat.ToUpperInvariant()), Text.Encoding.UTF8.GetBytes(password)));
}

public sealed class FormsAuthenticationTicket(int version, string name, DateTime issueDate, DateTime expiration, bool isPersistent, string userData)
{
    public int Version => version;
    public string Name => name;
    public DateTime IssueDate => issueDate;
    public DateTime Expiration => expiration;
    public bool IsPersistent => isPersistent;
    public string UserData => userData;
    public bool Expired => expiration < DateTime.Now;
}

public class FormsIdentity(FormsAuthenticationTicket ticket) : ClaimsIdentity([new Claim(ClaimTypes.Name, ticket.Name)], "Forms")
{
    public FormsAuthenticationTicket Ticket => ticket;
}
