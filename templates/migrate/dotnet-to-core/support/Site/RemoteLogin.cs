using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Security.Claims;
using System.Security.Principal;
using System.Text.Json;
using System.Threading.Tasks;
using System.Web;
using System.Web.Security;
using Microsoft.Extensions.Configuration;

namespace Bridge.Support;

/// <summary>Asks the old system who a visitor is. A request that it cannot vouch for fails with 503.</summary>
public sealed class RemoteLogin
{
    private static readonly HttpClient Client = new(new SocketsHttpHandler { UseCookies = false, AllowAutoRedirect = false, UseProxy = false }) { Timeout = TimeSpan.FromSeconds(60) };
    /// <summary>Every role that has been asked about, so that one call answers for all.</summary>
    private static readonly ConcurrentDictionary<string, bool> KnownRoles = new();
    private const int MostKnownRoles = 32;

    private readonly string _address;
    private readonly string _key;

    public RemoteLogin(IConfiguration configuration)
    {
        _address = configuration["OldSystem:Url"].TrimEnd('/') + "/bridge-identity/Identity.ashx";
        _key = configuration["OldSystem:Key"];
        FormsAuthentication.Decryptor = ticket => Ask(HttpContext.Current, [], ticket).GetAwaiter().GetResult().Ticket?.ToForms();
    }

    /// <summary>Web API was told to ignore cookie logins.</summary>
    public Func<HttpContext, bool> IgnoresCookies { get; init; } = _ => false;

    public async Task<IPrincipal> Identify(HttpContext context)
    {
        string[] asked = [.. KnownRoles.Keys];
        Answer answer = await Ask(context, asked, null);
        if (!answer.IsAuthenticated)
            return new GenericPrincipal(new GenericIdentity(""), []);
        ClaimsIdentity identity = answer.Ticket == null ? new Identity(answer.Name, answer.AuthenticationType) : new FormsIdentity(answer.Ticket.ToForms());
        identity.AddClaims(answer.Claims.Where(claim => !identity.HasClaim(claim.Type, claim.Value)).Select(claim => new Claim(claim.Type, claim.Value)).ToList());
        var roles = new ConcurrentDictionary<string, bool>(asked.ToDictionary(role => role, role => answer.Roles.Contains(role)));
        return new Visitor(identity, role => roles.GetOrAdd(role, _ =>
        {
            if (KnownRoles.Count < MostKnownRoles)
                KnownRoles[role] = true;
            return Ask(context, [role], null).GetAwaiter().GetResult().Roles.Contains(role);
        }));
    }

    private async Task<Answer> Ask(HttpContext context, string[] roles, string ticket)
    {
        using var request = new HttpRequestMessage(HttpMethod.Get, _address + "?" + string.Join("&", roles.Select(role => "role=" + Uri.EscapeDataString(role))));
        request.Headers.Add("X-Bridge-Key", _key);
        foreach (string name in IgnoresCookies(context) ? ["Authorization"] : new[] { "Authorization", "Cookie" })
        {
            if (context.Request.Headers[name] is { } value)
                request.Headers.TryAddWithoutValidation(name, value);
        }
        if (ticket != null)
            request.Headers.TryAddWithoutValidation("X-Bridge-Ticket", ticket);
        try
        {
            using HttpResponseMessage response = await Client.SendAsync(request);
            if (response.StatusCode != HttpStatusCode.OK)
                throw new HttpRequestException($"{_address} answered {(int)response.StatusCode}. Is it installed, with the same key?");
            // The old system renews a login's cookie as it is used.
            if (response.Headers.TryGetValues("Set-Cookie", out var cookies))
                cookies.ToList().ForEach(cookie => context.Response.AppendHeader("Set-Cookie", cookie));
            return JsonSerializer.Deserialize<Answer>(await response.Content.ReadAsStringAsync(), JsonSerializerOptions.Web);
        }
        catch (Exception error)
        {
            context.Spoil(error);
            throw;
        }
    }

    private sealed record Answer(bool IsAuthenticated, string Name, string AuthenticationType, string[] Roles, Fact[] Claims, Ticket Ticket);

    private sealed record Fact(string Type, string Value);

    private sealed record Ticket(int Version, string Name, DateTime Issued, DateTime Expires, bool IsPersistent, string UserData)
    {
        public FormsAuthenticationTicket ToForms() => new(Version, Name, Issued.ToLocalTime(), Expires.ToLocalTime(), IsPersistent, UserData);
    }

    private sealed class Identity(string name, string type) : ClaimsIdentity(type)
    {
        public override string Name => name;
        public override bool IsAuthenticated => true;
    }

    private sealed class Visitor(ClaimsIdentity identity, Func<string, bool> hasRole) : ClaimsPrincipal(identity)
    {
        public override bool IsInRole(string role) => role != null && hasRole(role);
    }
}
