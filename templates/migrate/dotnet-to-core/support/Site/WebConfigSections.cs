using System;
using System.Collections.Concurrent;
using System.Configuration;
using System.Configuration.Provider;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Security;
using System.Text.RegularExpressions;

namespace Bridge.Support
{
    /// <summary>The application's own sections of Web.config, now in sections.config. <c>${NAME}</c> there is an environment variable.</summary>
    public static class WebConfigSections
    {
        private static readonly ConcurrentDictionary<string, object> Read = new();

        public static void Load()
        {
            string text = File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "sections.config"));
            text = Regex.Replace(text, @"\$\{(SECTION_\w+)\}", found => SecurityElement.Escape(
                Environment.GetEnvironmentVariable(found.Groups[1].Value) ?? throw new InvalidOperationException($"Set the environment variable {found.Groups[1].Value}.")));
            System.Configuration.ConfigurationManager.SectionReader = name => Read.GetOrAdd(name, _ => Open(text, name));
        }

        // The library reads only files. A temporary one is its owner's alone.
        private static object Open(string text, string name)
        {
            string file = Path.GetTempFileName();
            try
            {
                File.WriteAllText(file, text);
                Type manager = typeof(ConfigurationSection).Assembly.GetType("System.Configuration.ConfigurationManager");
                object[] arguments = [new ExeConfigurationFileMap { ExeConfigFilename = file }, ConfigurationUserLevel.None];
                var whole = (Configuration)manager.InvokeMember("OpenMappedExeConfiguration", BindingFlags.InvokeMethod | BindingFlags.Public | BindingFlags.Static, null, null, arguments);
                ConfigurationSection section = whole.GetSection(name);
                if (section is not DefaultSection)
                    return section ?? throw new Untranslated("the section " + name + " of Web.config");
                var xml = new System.Xml.XmlDocument();
                xml.LoadXml(section.SectionInformation.GetRawXml());
                var handler = (IConfigurationSectionHandler)Activator.CreateInstance(Type.GetType(section.SectionInformation.Type, throwOnError: true));
                return handler.Create(null, null, xml.DocumentElement);
            }
            finally
            {
                File.Delete(file);
            }
        }
    }
}

namespace System.Web.Configuration
{
    public static class ProvidersHelper
    {
        public static ProviderBase InstantiateProvider(ProviderSettings providerSettings, Type providerType)
        {
            var provider = (ProviderBase)Activator.CreateInstance(Type.GetType(providerSettings.Type, throwOnError: true));
            provider.Initialize(providerSettings.Name, new System.Collections.Specialized.NameValueCollection(providerSettings.Parameters));
            return provider;
        }

        public static void InstantiateProviders(ProviderSettingsCollection configProviders, ProviderCollection providers, Type providerType)
        {
            foreach (ProviderSettings settings in configProviders)
                providers.Add(InstantiateProvider(settings, providerType));
        }
    }
}

namespace Bridge.Support
{
    /// <summary>Such as <c>membership</c> and <c>roleManager</c>.</summary>
    public sealed class ProvidersSection : ConfigurationSection
    {
        [ConfigurationProperty("defaultProvider")]
        public string DefaultProvider => (string)this["defaultProvider"];

        [ConfigurationProperty("providers")]
        public ProviderSettingsCollection Providers => (ProviderSettingsCollection)this["providers"];

        protected override bool OnDeserializeUnrecognizedAttribute(string name, string value) => true;

        internal static T Default<T>(string name) where T : ProviderBase
        {
            var section = (ProvidersSection)System.Configuration.ConfigurationManager.GetSection(name);
            ProviderSettings settings = section?.Providers.Cast<ProviderSettings>().FirstOrDefault(it => it.Name == section.DefaultProvider);
            return (T)System.Web.Configuration.ProvidersHelper.InstantiateProvider(settings ?? throw new Untranslated("the provider of " + name), typeof(T));
        }
    }
}
