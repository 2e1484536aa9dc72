using System;
using System.Collections.Generic;
using System.Collections.Specialized;
using System.Configuration;
using System.Linq;
using Microsoft.Extensions.Configuration;

namespace Bridge.Support
{
    public static class Settings
    {
        /// <summary>Lets an environment variable give a setting. The service does not start without a required one.</summary>
        public static void FromVariable(this IConfiguration configuration, string key, string variable, bool isRequired = false)
        {
            configuration[key] = Environment.GetEnvironmentVariable(variable) ?? configuration[key];
            if (isRequired && configuration[key] == null)
            {
                Console.Error.WriteLine($"Set the environment variable {variable}, which gives {key}.");
                Environment.Exit(2);
            }
        }

        /// <summary>A password or key that the old code held as a literal.</summary>
        public static string Secret(string variable) => Environment.GetEnvironmentVariable(variable) ?? throw new InvalidOperationException($"Set the environment variable {variable}.");

        internal static void Load(IConfiguration configuration, string dataFolder)
        {
            foreach (var (key, value) in Entries(configuration, "AppSettings"))
                System.Configuration.ConfigurationManager.AppSettings[key] = value;
            foreach (var (name, value) in Entries(configuration, "ConnectionStrings"))
            {
                string expanded = value.Replace("|DataDirectory|\\", "|DataDirectory|").Replace("|DataDirectory|", dataFolder);
                System.Configuration.ConfigurationManager.ConnectionStrings.Add(new ConnectionStringSettings(name, expanded, configuration["ConnectionProviders:" + name] ?? ""));
            }
        }

        private static IEnumerable<KeyValuePair<string, string>> Entries(IConfiguration configuration, string section) =>
            configuration.GetSection(section).AsEnumerable(makePathsRelative: true).Where(entry => entry.Value != null);
    }
}

namespace System.Configuration
{
    /// <summary>Web.config's settings, from appsettings.json and the environment.</summary>
    public static class ConfigurationManager
    {
        public static NameValueCollection AppSettings { get; } = new();
        public static ConnectionStringSettingsCollection ConnectionStrings { get; } = new();
        public static object GetSection(string name) => name == "system.web/compilation" ? new Web.Configuration.CompilationSection() : SectionReader(name);

        internal static Func<string, object> SectionReader = name => throw new Bridge.Support.Untranslated("the section " + name + " of Web.config");
    }

    public static class ConfigurationSettings
    {
        public static NameValueCollection AppSettings => ConfigurationManager.AppSettings;
    }

    public sealed class ConnectionStringSettings(string name, string connectionString, string providerName = "")
    {
        public string Name => name;
        public string ConnectionString => connectionString;
        public string ProviderName => providerName;
        public override string ToString() => connectionString;
    }

    public sealed class ConnectionStringSettingsCollection : List<ConnectionStringSettings>
    {
        public ConnectionStringSettings this[string name] => Find(it => it.Name.Equals(name, StringComparison.OrdinalIgnoreCase));
    }
}

namespace System.Web.Configuration
{
    public static class WebConfigurationManager
    {
        public static NameValueCollection AppSettings => System.Configuration.ConfigurationManager.AppSettings;
        public static ConnectionStringSettingsCollection ConnectionStrings => System.Configuration.ConfigurationManager.ConnectionStrings;
        public static object GetSection(string name) => System.Configuration.ConfigurationManager.GetSection(name);
        public static object GetWebApplicationSection(string name) => GetSection(name);
    }
}
