using System.Collections;
using System.Collections.Generic;
using System.Configuration.Provider;
using Bridge.Support;

namespace System.Web.Security;

/// <summary>Calls the application's own provider, which sections.config names.</summary>
public static class Membership
{
    public static MembershipProvider Provider => field ??= ProvidersSection.Default<MembershipProvider>("membership");
    public static int MinRequiredPasswordLength => Provider.MinRequiredPasswordLength;
    public static int MinRequiredNonAlphanumericCharacters => Provider.MinRequiredNonAlphanumericCharacters;
    public static bool RequiresQuestionAndAnswer => Provider.RequiresQuestionAndAnswer;

    public static bool ValidateUser(string username, string password) => Provider.ValidateUser(username, password);
    public static MembershipUser GetUser() => GetUser(HttpContext.Current?.User?.Identity.Name ?? "", true);
    public static MembershipUser GetUser(string username) => GetUser(username, false);
    public static MembershipUser GetUser(string username, bool userIsOnline) => Provider.GetUser(username, userIsOnline);
    public static MembershipUser GetUser(object providerUserKey) => Provider.GetUser(providerUserKey, false);
    public static string GetUserNameByEmail(string emailToMatch) => Provider.GetUserNameByEmail(emailToMatch);
    public static MembershipUserCollection GetAllUsers() => GetAllUsers(0, int.MaxValue, out _);
    public static MembershipUserCollection GetAllUsers(int pageIndex, int pageSize, out int totalRecords) => Provider.GetAllUsers(pageIndex, pageSize, out totalRecords);
    public static void UpdateUser(MembershipUser user) => Provider.UpdateUser(user);
    public static bool DeleteUser(string username) => DeleteUser(username, true);
    public static bool DeleteUser(string username, bool deleteAllRelatedData) => Provider.DeleteUser(username, deleteAllRelatedData);
    public static MembershipUser CreateUser(string username, string password) => CreateUser(username, password, null);

    public static MembershipUser CreateUser(string username, string password, string email) =>
        CreateUser(username, password, email, null, null, true, out var status) ?? throw new MembershipCreateUserException(status);

    public static MembershipUser CreateUser(string username, string password, string email, string passwordQuestion, string passwordAnswer, bool isApproved, out MembershipCreateStatus status)
    {
        status = string.IsNullOrWhiteSpace(username) || username.Contains(',') ? MembershipCreateStatus.InvalidUserName
            : string.IsNullOrEmpty(password) ? MembershipCreateStatus.InvalidPassword : MembershipCreateStatus.Success;
        return status == MembershipCreateStatus.Success ? Provider.CreateUser(username.Trim(), password, email?.Trim(), passwordQuestion, passwordAnswer, isApproved, null, out status) : null;
    }
}

public enum MembershipPasswordFormat { Clear, Hashed, Encrypted }

public enum MembershipCreateStatus
{
    Success, InvalidUserName, InvalidPassword, InvalidQuestion, InvalidAnswer, InvalidEmail, DuplicateUserName, DuplicateEmail,
    UserRejected, InvalidProviderUserKey, DuplicateProviderUserKey, ProviderError,
}

public class MembershipCreateUserException(MembershipCreateStatus statusCode) : Exception(statusCode.ToString())
{
    public MembershipCreateStatus StatusCode => statusCode;
}

public abstract class MembershipProvider : ProviderBase
{
    public abstract string ApplicationName { get; set; }
    public abstract bool EnablePasswordReset { get; }
    public abstract bool EnablePasswordRetrieval { get; }
    public abstract int MaxInvalidPasswordAttempts { get; }
    public abstract int MinRequiredNonAlphanumericCharacters { get; }
    public abstract int MinRequiredPasswordLength { get; }
    public abstract int PasswordAttemptWindow { get; }
    public abstract MembershipPasswordFormat PasswordFormat { get; }
    public abstract string PasswordStrengthRegularExpression { get; }
    public abstract bool RequiresQuestionAndAnswer { get; }
    public abstract bool RequiresUniqueEmail { get; }

    public abstract bool ChangePassword(string username, string oldPassword, string newPassword);
    public abstract bool ChangePasswordQuestionAndAnswer(string username, string password, string newPasswordQuestion, string newPasswordAnswer);
    public abstract MembershipUser CreateUser(string username, string password, string email, string passwordQuestion, string passwordAnswer, bool isApproved, object providerUserKey, out MembershipCreateStatus status);
    public abstract bool DeleteUser(string username, bool deleteAllRelatedData);
    public abstract MembershipUserCollection FindUsersByEmail(string emailToMatch, int pageIndex, int pageSize, out int totalRecords);
    public abstract MembershipUserCollection FindUsersByName(string usernameToMatch, int pageIndex, int pageSize, out int totalRecords);
    public abstract MembershipUserCollection GetAllUsers(int pageIndex, int pageSize, out int totalRecords);
    public abstract int GetNumberOfUsersOnline();
    public abstract string GetPassword(string username, string answer);
    public abstract MembershipUser GetUser(object providerUserKey, bool userIsOnline);
    public abstract MembershipUser GetUser(string username, bool userIsOnline);
    public abstract string GetUserNameByEmail(string email);
    public abstract string ResetPassword(string username, string answer);
    public abstract bool UnlockUser(string userName);
    public abstract void UpdateUser(MembershipUser user);
    public abstract bool ValidateUser(string username, string password);
}

public class MembershipUser(string providerName, string name, object providerUserKey, string email, string passwordQuestion, string comment, bool isApproved, bool isLockedOut,
    DateTime creationDate, DateTime lastLoginDate, DateTime lastActivityDate, DateTime lastPasswordChangedDate, DateTime lastLockoutDate)
{
    public virtual string ProviderName => providerName;
    public virtual string UserName => name;
    public virtual object ProviderUserKey => providerUserKey;
    public virtual string Email { get; set; } = email;
    public virtual string PasswordQuestion => passwordQuestion;
    public virtual string Comment { get; set; } = comment;
    public virtual bool IsApproved { get; set; } = isApproved;
    public virtual bool IsLockedOut => isLockedOut;
    public virtual DateTime CreationDate => creationDate;
    public virtual DateTime LastLoginDate { get; set; } = lastLoginDate;
    public virtual DateTime LastActivityDate { get; set; } = lastActivityDate;
    public virtual DateTime LastPasswordChangedDate => lastPasswordChangedDate;
    public virtual DateTime LastLockoutDate => lastLockoutDate;

    public virtual bool ChangePassword(string oldPassword, string newPassword) => Membership.Provider.ChangePassword(UserName, oldPassword, newPassword);
    public virtual string ResetPassword() => Membership.Provider.ResetPassword(UserName, null);
    public virtual string GetPassword() => Membership.Provider.GetPassword(UserName, null);
    public virtual bool UnlockUser() => Membership.Provider.UnlockUser(UserName);
    public override string ToString() => UserName;
}

public sealed class MembershipUserCollection : IEnumerable
{
    private readonly List<MembershipUser> _users = [];

    public int Count => _users.Count;
    public MembershipUser this[string name] => _users.Find(user => user.UserName.Equals(name, StringComparison.CurrentCultureIgnoreCase));
    public void Add(MembershipUser user) => _users.Add(user);
    public void Remove(string name) => _users.Remove(this[name]);
    public IEnumerator GetEnumerator() => _users.GetEnumerator();
}

public abstract class RoleProvider : ProviderBase
{
    public abstract string ApplicationName { get; set; }

    public abstract void AddUsersToRoles(string[] usernames, string[] roleNames);
    public abstract void CreateRole(string roleName);
    public abstract bool DeleteRole(string roleName, bool throwOnPopulatedRole);
    public abstract string[] FindUsersInRole(string roleName, string usernameToMatch);
    public abstract string[] GetAllRoles();
    public abstract string[] GetRolesForUser(string username);
    public abstract string[] GetUsersInRole(string roleName);
    public abstract bool IsUserInRole(string username, string roleName);
    public abstract void RemoveUsersFromRoles(string[] usernames, string[] roleNames);
    public abstract bool RoleExists(string roleName);
}

/// <summary>Calls the application's own provider, which sections.config names.</summary>
public static class Roles
{
    public static RoleProvider Provider => field ??= ProvidersSection.Default<RoleProvider>("roleManager");
    public static bool Enabled => true;

    public static bool IsUserInRole(string roleName) => HttpContext.Current?.User?.IsInRole(roleName) == true;
    public static bool IsUserInRole(string username, string roleName) => username != "" && Provider.IsUserInRole(username, roleName);
    public static string[] GetRolesForUser() => GetRolesForUser(HttpContext.Current?.User?.Identity.Name ?? "");
    public static string[] GetRolesForUser(string username) => username == "" ? [] : Provider.GetRolesForUser(username);
    public static string[] GetAllRoles() => Provider.GetAllRoles();
    public static string[] GetUsersInRole(string roleName) => Provider.GetUsersInRole(roleName);
    public static string[] FindUsersInRole(string roleName, string usernameToMatch) => Provider.FindUsersInRole(roleName, usernameToMatch);
    public static bool RoleExists(string roleName) => Provider.RoleExists(roleName);
    public static void CreateRole(string roleName) => Provider.CreateRole(roleName);
    public static bool DeleteRole(string roleName) => DeleteRole(roleName, true);
    public static bool DeleteRole(string roleName, bool throwOnPopulatedRole) => Provider.DeleteRole(roleName, throwOnPopulatedRole);
    public static void AddUserToRole(string username, string roleName) => AddUsersToRoles([username], [roleName]);
    public static void AddUserToRoles(string username, string[] roleNames) => AddUsersToRoles([username], roleNames);
    public static void AddUsersToRole(string[] usernames, string roleName) => AddUsersToRoles(usernames, [roleName]);
    public static void AddUsersToRoles(string[] usernames, string[] roleNames) => Provider.AddUsersToRoles(usernames, roleNames);
    public static void RemoveUserFromRole(string username, string roleName) => RemoveUsersFromRoles([username], [roleName]);
    public static void RemoveUserFromRoles(string username, string[] roleNames) => RemoveUsersFromRoles([username], roleNames);
    public static void RemoveUsersFromRole(string[] usernames, string roleName) => RemoveUsersFromRoles(usernames, [roleName]);
    public static void RemoveUsersFromRoles(string[] usernames, string[] roleNames) => Provider.RemoveUsersFromRoles(usernames, roleNames);
}
