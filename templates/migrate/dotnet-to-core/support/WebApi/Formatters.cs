using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net.Http.Headers;
using System.Runtime.Serialization;
using System.Text;
using System.Threading.Tasks;
using System.Web;
using System.Xml;
using System.Xml.Linq;
using System.Xml.Serialization;
using Bridge.Support;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Newtonsoft.Json.Serialization;

namespace System.Net.Http.Formatting;

public interface IFormatterLogger
{
    void LogError(string errorPath, string errorMessage);
    void LogError(string errorPath, Exception exception);
}

public abstract class MediaTypeFormatter
{
    protected MediaTypeFormatter() { }

    private protected MediaTypeFormatter(params string[] mediaTypes)
    {
        Array.ForEach(mediaTypes, it => SupportedMediaTypes.Add(new MediaTypeHeaderValue(it)));
        SupportedEncodings.Add(new UTF8Encoding(false));
    }

    public Collection<MediaTypeHeaderValue> SupportedMediaTypes { get; } = [];
    public Collection<Encoding> SupportedEncodings { get; } = [];

    public abstract bool CanReadType(Type type);
    public abstract bool CanWriteType(Type type);
    public virtual Task<object> ReadFromStreamAsync(Type type, Stream readStream, HttpContent content, IFormatterLogger formatterLogger) => throw new NotSupportedException();
    public virtual Task WriteToStreamAsync(Type type, object value, Stream writeStream, HttpContent content, TransportContext transportContext) => throw new NotSupportedException();

    public virtual void SetDefaultContentHeaders(Type type, HttpContentHeaders headers, MediaTypeHeaderValue mediaType) =>
        headers.ContentType = new MediaTypeHeaderValue((mediaType ?? SupportedMediaTypes[0]).MediaType) { CharSet = SupportedEncodings.FirstOrDefault()?.WebName };

    internal bool Supports(MediaTypeHeaderValue wanted) => SupportedMediaTypes.Any(it => it.MediaType.Equals(wanted?.MediaType, StringComparison.OrdinalIgnoreCase));

    private protected static StreamReader Reader(Stream stream, HttpContent content) => new(stream, Encoding.GetEncoding(content.Headers.ContentType?.CharSet?.Trim('"') ?? "utf-8"));
}

public class MediaTypeFormatterCollection : Collection<MediaTypeFormatter>
{
    public JsonMediaTypeFormatter JsonFormatter => this.OfType<JsonMediaTypeFormatter>().FirstOrDefault();
    public XmlMediaTypeFormatter XmlFormatter => this.OfType<XmlMediaTypeFormatter>().FirstOrDefault();
    public FormUrlEncodedMediaTypeFormatter FormUrlEncodedFormatter => this.OfType<FormUrlEncodedMediaTypeFormatter>().FirstOrDefault();
    public MediaTypeFormatter FindReader(Type type, MediaTypeHeaderValue mediaType) => this.FirstOrDefault(it => it.CanReadType(type) && it.Supports(mediaType));
    public MediaTypeFormatter FindWriter(Type type, MediaTypeHeaderValue mediaType) => this.FirstOrDefault(it => it.CanWriteType(type) && it.Supports(mediaType));
}

public abstract class BaseJsonMediaTypeFormatter() : MediaTypeFormatter("application/json", "text/json")
{
    public JsonSerializerSettings SerializerSettings { get; set; } = new()
    {
        NullValueHandling = Site.Current.RanOnMono ? NullValueHandling.Ignore : NullValueHandling.Include,
        ContractResolver = WebApiContracts.Shared,
    };

    public override bool CanReadType(Type type) => true;
    public override bool CanWriteType(Type type) => true;

    /// <summary>A value that cannot be read is logged and passed over, so the action still runs.</summary>
    public override Task<object> ReadFromStreamAsync(Type type, Stream readStream, HttpContent content, IFormatterLogger formatterLogger)
    {
        var serializer = JsonSerializer.Create(SerializerSettings);
        serializer.Error += (_, e) =>
        {
            formatterLogger?.LogError(e.ErrorContext.Path, e.ErrorContext.Error);
            e.ErrorContext.Handled = formatterLogger != null;
        };
        try
        {
            return Task.FromResult(serializer.Deserialize(new JsonTextReader(Reader(readStream, content)) { MaxDepth = 256 }, type));
        }
        catch (JsonException error) when (formatterLogger != null)
        {
            formatterLogger.LogError("", error);
            return Task.FromResult<object>(null);
        }
    }

    public override Task WriteToStreamAsync(Type type, object value, Stream writeStream, HttpContent content, TransportContext transportContext)
    {
        using var writer = new JsonTextWriter(new StreamWriter(writeStream, SupportedEncodings[0], leaveOpen: true));
        if (this is JsonMediaTypeFormatter { Indent: true })
            writer.Formatting = Newtonsoft.Json.Formatting.Indented;
        JsonSerializer.Create(SerializerSettings).Serialize(writer, value);
        return Task.CompletedTask;
    }

    /// <summary>Microsoft's Web API writes the fields of a <c>[Serializable]</c> class, and not its properties.</summary>
    private sealed class WebApiContracts : DefaultContractResolver
    {
        public static readonly WebApiContracts Shared = new() { IgnoreSerializableAttribute = Site.Current.RanOnMono };
    }
}

public class JsonMediaTypeFormatter : BaseJsonMediaTypeFormatter
{
    public static MediaTypeHeaderValue DefaultMediaType => new("application/json");
    public bool Indent { get; set; }
}

public class XmlMediaTypeFormatter() : MediaTypeFormatter("application/xml", "text/xml")
{
    public bool UseXmlSerializer { get; set; } = Site.Current.RanOnMono;
    public bool Indent { get; set; }

    public override bool CanReadType(Type type) => CanWriteType(type);

    public override bool CanWriteType(Type type) => type == typeof(Web.Http.HttpError) || (UseXmlSerializer
        ? !type.Name.Contains("AnonymousType") && (!type.IsInterface || ItemOf(type) != null)
        : new XsdDataContractExporter().CanExport(type));

    public override Task<object> ReadFromStreamAsync(Type type, Stream readStream, HttpContent content, IFormatterLogger formatterLogger)
    {
        try
        {
            using var reader = XmlReader.Create(Reader(readStream, content));
            return Task.FromResult(UseXmlSerializer ? new XmlSerializer(type).Deserialize(reader) : new DataContractSerializer(type).ReadObject(reader));
        }
        catch (Exception error) when (formatterLogger != null && error is XmlException or SerializationException or InvalidOperationException)
        {
            formatterLogger.LogError("", error);
            return Task.FromResult<object>(null);
        }
    }

    public override Task WriteToStreamAsync(Type type, object value, Stream writeStream, HttpContent content, TransportContext transportContext)
    {
        static XElement Element(string name, object part) => new(XmlConvert.EncodeLocalName(name), part is Web.Http.HttpError error ? error.Select(it => Element(it.Key, it.Value)) : part);
        using var writer = XmlWriter.Create(writeStream, new XmlWriterSettings { Encoding = SupportedEncodings[0], Indent = Indent, OmitXmlDeclaration = !Site.Current.RanOnMono, CheckCharacters = false });
        if (value != null && type.IsInterface && ItemOf(type) is { } item)
            value = Activator.CreateInstance(type = typeof(List<>).MakeGenericType(item), value);
        if (value is Web.Http.HttpError)
            Element("Error", value).WriteTo(writer);
        else if (UseXmlSerializer)
            new XmlSerializer(type == typeof(object) ? value?.GetType() ?? type : type).Serialize(writer, value);
        else
            new DataContractSerializer(type == typeof(object) ? value?.GetType() ?? type : type).WriteObject(writer, value);
        return Task.CompletedTask;
    }

    private static Type ItemOf(Type type) => type.GetGenericArguments() is [var item] && typeof(IEnumerable).IsAssignableFrom(type) ? item : null;
}

public class FormUrlEncodedMediaTypeFormatter() : MediaTypeFormatter("application/x-www-form-urlencoded")
{
    public override bool CanReadType(Type type) => true;
    public override bool CanWriteType(Type type) => false;

    public override Task<object> ReadFromStreamAsync(Type type, Stream readStream, HttpContent content, IFormatterLogger formatterLogger)
    {
        NameValueCollection form = HttpUtility.ParseQueryString(Reader(readStream, content).ReadToEnd());
        if (type == typeof(FormDataCollection))
            return Task.FromResult<object>(new FormDataCollection(form));
        if (type == typeof(object) || type.IsAssignableTo(typeof(JToken)))
            return Task.FromResult<object>(new JObject(form.AllKeys.Select(key => new JProperty(key ?? "", form[key]))));
        var binder = new ValueBinder((key, message) => formatterLogger?.LogError(key, message));
        binder.Add(form, CultureInfo.InvariantCulture);
        return Task.FromResult(binder.Bind(type, "", null, 0));
    }
}

public class FormDataCollection : IEnumerable<KeyValuePair<string, string>>
{
    private readonly NameValueCollection _values;

    internal FormDataCollection(NameValueCollection values) => _values = values;

    public string this[string name] => Get(name);
    public string Get(string key) => _values[key];
    public string[] GetValues(string key) => _values.GetValues(key);
    public NameValueCollection ReadAsNameValueCollection() => _values;
    public IEnumerator<KeyValuePair<string, string>> GetEnumerator() => _values.AllKeys.SelectMany(GetValues, KeyValuePair.Create).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
