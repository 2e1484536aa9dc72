// Newtonsoft.Json.

using System;
using System.Collections;
using System.Collections.Generic;

namespace Newtonsoft.Json
{
    public static class JsonConvert
    {
        public static extern string SerializeObject(object value, params object[] settings);
        public static extern object DeserializeObject(string value, params object[] settings);
        public static extern T DeserializeObject<T>(string value, params object[] settings);
        public static extern T DeserializeAnonymousType<T>(string value, T anonymousTypeObject);
    }

    public class JsonSerializer
    {
        public virtual extern T Deserialize<T>(JsonReader reader);
    }

    public abstract class JsonReader { }

    public enum Formatting { None, Indented }
}

namespace Newtonsoft.Json.Linq
{
    public abstract class JToken : IEnumerable<JToken>
    {
        public virtual extern JToken this[object key] { get; set; }
        public static extern JToken Parse(string json);
        public static extern JToken FromObject(object o);
        public virtual extern T ToObject<T>();
        public virtual extern T ToObject<T>(JsonSerializer jsonSerializer);
        public virtual extern T Value<T>(object key);
        public virtual extern JToken SelectToken(string path);
        public virtual extern IEnumerable<JToken> SelectTokens(string path);
        public static extern implicit operator JToken(string value);
        public static extern implicit operator JToken(bool value);
        public static extern implicit operator JToken(long value);
        public static extern implicit operator JToken(double value);
        public static extern implicit operator JToken(decimal value);
        public static extern implicit operator JToken(DateTime value);
        extern IEnumerator<JToken> IEnumerable<JToken>.GetEnumerator();
        extern IEnumerator IEnumerable.GetEnumerator();
    }

    public class JObject : JToken
    {
        public static extern new JObject Parse(string json);
        public static extern new JObject FromObject(object o);
        public virtual extern IEnumerable<JProperty> Properties();
        public virtual extern IEnumerator<KeyValuePair<string, JToken>> GetEnumerator();
    }

    public class JArray : JToken
    {
        public static extern new JArray Parse(string json);
        public static extern new JArray FromObject(object o);
        public virtual extern int Count { get; }
    }

    public class JProperty : JToken
    {
        public virtual extern string Name { get; }
        public virtual extern new JToken Value { get; set; }
    }

    public static class Extensions
    {
        public static extern T Value<T>(this IEnumerable<JToken> value);
    }
}
