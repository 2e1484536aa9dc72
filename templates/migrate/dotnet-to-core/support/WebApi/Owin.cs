using System.Web.Http;

namespace Owin;

/// <summary>Lets an OWIN start-up class hand over its Web API configuration. No middleware runs.</summary>
public interface IAppBuilder;

public sealed class AppBuilder : IAppBuilder;

public static class WebApiAppBuilderExtensions
{
    public static IAppBuilder UseWebApi(this IAppBuilder builder, HttpConfiguration configuration)
    {
        HttpConfiguration earlier = GlobalConfiguration.Configuration;
        // A site may also host Web API through Global.asax, and no check of either may be lost.
        if (earlier != configuration)
        {
            configuration.Filters.Instances.InsertRange(0, earlier.Filters.Instances);
            foreach (var handler in earlier.MessageHandlers)
                configuration.MessageHandlers.Add(handler);
        }
        GlobalConfiguration.Configuration = configuration;
        return builder;
    }
}
