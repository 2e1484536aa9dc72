<%@ WebHandler Language="C#" Class="BridgeIdentityHandler" %>
using System;
using System.Collections;
using System.Configuration;
using System.Globalization;
using System.Reflection;
using System.Security.Principal;
using System.Text;
using System.Web;
using System.Web.Security;

// Tells a migrated service who a visitor is. It answers only to the key in BRIDGE_IDENTITY_KEY, which is an
// environment variable or an application setting. It is C# 2, so that a site of any age compiles it.
public class BridgeIdentityHandler : IHttpHandler
{
    private const string KeyName = "BRIDGE_IDENTITY_KEY";
    private const int ShortestKey = 32;

    public bool IsReusable
    {
        get { return true; }
    }

    public void ProcessRequest(HttpContext context)
    {
        context.Response.Cache.SetCacheability(HttpCacheability.NoCache);
        if (!IsKey(context.Request.Headers["X-Bridge-Key"]))
        {
            context.Response.StatusCode = 403;
            return;
        }

        IPrincipal user = context.User;
        bool isKnown = user != null && user.Identity != null && user.Identity.IsAuthenticated;
        StringBuilder json = new StringBuilder("{\"isAuthenticated\":").Append(isKnown ? "true" : "false");
        json.Append(",\"name\":").Append(Quote(isKnown ? user.Identity.Name : ""));
        json.Append(",\"authenticationType\":").Append(Quote(isKnown ? user.Identity.AuthenticationType : ""));
        json.Append(",\"roles\":[");
        string comma = "";
        foreach (string role in context.Request.QueryString.GetValues("role") ?? new string[0])
        {
            if (isKnown && user.IsInRole(role))
            {
                json.Append(comma).Append(Quote(role));
                comma = ",";
            }
        }
        json.Append("],\"claims\":[");
        comma = "";
        foreach (object claim in (isKnown ? Property(user.Identity, "Claims") as IEnumerable : null) ?? new object[0])
        {
            json.Append(comma).Append("{\"type\":").Append(Quote(Property(claim, "Type") as string));
            json.Append(",\"value\":").Append(Quote(Property(claim, "Value") as string)).Append("}");
            comma = ",";
        }
        json.Append("]");
        AppendTicket(json, context.Request.Headers["X-Bridge-Ticket"], user);
        context.Response.ContentType = "application/json";
        context.Response.Write(json.Append("}").ToString());
    }

    private static void AppendTicket(StringBuilder json, string encrypted, IPrincipal user)
    {
        FormsIdentity identity = user == null ? null : user.Identity as FormsIdentity;
        FormsAuthenticationTicket ticket = identity == null ? null : identity.Ticket;
        if (!string.IsNullOrEmpty(encrypted))
        {
            try
            {
                ticket = FormsAuthentication.Decrypt(encrypted);
            }
            catch (Exception)
            {
                ticket = null;
            }
        }
        if (ticket == null)
            return;
        json.Append(",\"ticket\":{\"version\":").Append(ticket.Version).Append(",\"name\":").Append(Quote(ticket.Name));
        json.Append(",\"issued\":").Append(Quote(ticket.IssueDate)).Append(",\"expires\":").Append(Quote(ticket.Expiration));
        json.Append(",\"isPersistent\":").Append(ticket.IsPersistent ? "true" : "false");
        json.Append(",\"userData\":").Append(Quote(ticket.UserData)).Append("}");
    }

    // The time that it takes says nothing about how much of the key is right.
    private static bool IsKey(string given)
    {
        string key = Environment.GetEnvironmentVariable(KeyName) ?? ConfigurationManager.AppSettings[KeyName];
        if (key == null || key.Length < ShortestKey || given == null || given.Length != key.Length)
            return false;
        int difference = 0;
        for (int index = 0; index < key.Length; index++)
            difference |= key[index] ^ given[index];
        return difference == 0;
    }

    // Claims came with .NET 4.5.
    private static object Property(object owner, string name)
    {
        PropertyInfo property = owner.GetType().GetProperty(name);
        return property == null ? null : property.GetValue(owner, null);
    }

    private static string Quote(DateTime time)
    {
        return Quote(time.ToUniversalTime().ToString("o", CultureInfo.InvariantCulture));
    }

    private static string Quote(string text)
    {
        StringBuilder quoted = new StringBuilder("\"");
        foreach (char letter in text ?? "")
        {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\')
                quoted.Append("\\u").Append(((int)letter).ToString("x4"));
            else
                quoted.Append(letter);
        }
        return quoted.Append("\"").ToString();
    }
}
