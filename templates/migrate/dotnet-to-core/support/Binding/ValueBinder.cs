using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Specialized;
using System.ComponentModel;
using System.ComponentModel.DataAnnotations;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>Builds parameters from named values such as <c>order.Lines[0].Price</c>, as MVC and Web API did.</summary>
internal sealed class ValueBinder(Action<string, string> addError)
{
    private const int MostDepth = 32;
    private readonly Dictionary<string, (object[] Values, CultureInfo Culture, bool IsChecked)> _values = new(StringComparer.OrdinalIgnoreCase);

    /// <summary>Whether a property, given by its model and name, may be bound.</summary>
    public Func<Type, string, int, bool> Admits { get; set; } = (_, _, _) => true;
    /// <summary>MVC makes a non-nullable value required wherever it is given.</summary>
    public bool IsMvc { get; init; }

    public static bool IsSimple(Type type) => TypeDescriptor.GetConverter(type).CanConvertFrom(typeof(string));

    public static object DefaultOf(Type type) => type.IsValueType ? Activator.CreateInstance(type) : null;

    /// <summary>A source that was added earlier wins.</summary>
    public void Add(string key, object[] values, CultureInfo culture, bool refusesMarkup = false) => _values.TryAdd(key, (values, culture, refusesMarkup));

    public void Add(NameValueCollection values, CultureInfo culture, bool refusesMarkup = false)
    {
        foreach (string key in values.AllKeys.Where(key => key != null))
        {
            // jQuery writes a[] and a[b] for a and a.b.
            string plain = Regex.Replace(key.Replace("[]", ""), @"\[([^\d\]][^\]]*)\]", ".$1");
            Add(plain, values.GetValues(key), culture, refusesMarkup);
        }
    }

    public void Add(IDictionary<string, object> values)
    {
        foreach (var (key, value) in values)
            Add(key, [value], CultureInfo.InvariantCulture);
    }

    public bool Has(string prefix) => prefix == "" || _values.ContainsKey(prefix) || Below(prefix).Any();

    /// <summary>A model's values may have its name before them, or no prefix. Null if nothing binds.</summary>
    public object BindParameter(Type type, string name) => Bind(type, Has(name) || IsSimple(type) ? name : "", null, 0);

    public object Bind(Type type, string key, PropertyInfo property, int depth)
    {
        if (depth > MostDepth || !Has(key))
            return null;
        bool isGiven = _values.TryGetValue(key, out var given);
        if (isGiven && given.IsChecked && property?.GetCustomAttributes().Any(it => it.GetType().Name == "AllowHtmlAttribute") != true)
            Array.ForEach(given.Values, value => System.Web.HttpRequestBase.Validate(key, value as string));
        if (isGiven && type == typeof(byte[]) && given.Values[0] is string encoded && IsMvc)
            return Convert.FromBase64String(encoded);
        if (IsSimple(type) || isGiven && (given.Values[0] == null || type.IsInstanceOfType(given.Values[0]) && type != typeof(IEnumerable<char>)))
            return isGiven ? Parse(given.Values[0], type, given.Culture, key, property) : null;
        if (Generic(type, typeof(IDictionary<,>)) is [var keyType, var valueType])
            return BindDictionary(type, keyType, valueType, key, depth);
        if (Generic(type, typeof(IEnumerable<>)) is [var itemType])
        {
            var items = isGiven ? given.Values.Select(value => Parse(value, itemType, given.Culture, key, property)) : Indexes(key).Select(it => Bind(itemType, it, null, depth + 1));
            return Collect(type, itemType, items.Select(item => item ?? DefaultOf(itemType)).ToList());
        }
        if (type.IsAbstract || type == typeof(object))
            return null;

        object model = Activator.CreateInstance(type);
        foreach (PropertyInfo part in type.GetProperties(BindingFlags.Public | BindingFlags.Instance).Where(it => it.GetIndexParameters() is [] && it.CanRead))
        {
            string partKey = Join(key, part.Name);
            if (!Has(partKey) || !Admits(type, part.Name, depth))
                continue;
            object value = Bind(part.PropertyType, partKey, part, depth + 1);
            if (part.GetSetMethod() != null)
                part.SetValue(model, value ?? (part.PropertyType.IsValueType && Nullable.GetUnderlyingType(part.PropertyType) == null ? part.GetValue(model) : null));
            else if (value is IEnumerable more && part.GetValue(model) is IList { IsFixedSize: false } list)
                more.Cast<object>().ToList().ForEach(item => list.Add(item));
        }
        return model;
    }

    /// <summary>Checks a model and all inside it against their data annotations.</summary>
    public static void Validate(object model, string key, Action<string, string> addError, HashSet<object> seen = null)
    {
        seen ??= new(ReferenceEqualityComparer.Instance);
        if (model == null || IsSimple(model.GetType()) || model.GetType().Namespace?.StartsWith("Newtonsoft") == true || model is byte[] || !seen.Add(model))
            return;
        if (model is IEnumerable items)
        {
            foreach (var (index, item) in items.Cast<object>().Index())
                Validate(item, $"{key}[{index}]", addError, seen);
            return;
        }
        if (model.GetType().Assembly != typeof(ValueBinder).Assembly)
            return;
        bool isValid = true;
        void Report(string at, string message)
        {
            isValid = false;
            addError(at, message);
        }
        foreach (PropertyInfo part in model.GetType().GetProperties(BindingFlags.Public | BindingFlags.Instance).Where(it => it.GetIndexParameters() is [] && it.GetGetMethod() != null))
        {
            var checks = part.GetCustomAttributes<ValidationAttribute>().ToList();
            if (checks is [] && (IsSimple(part.PropertyType) || !part.CanWrite))
                continue;
            object value = part.GetValue(model);
            Validate(value, Join(key, part.Name), Report, seen);
            var context = new ValidationContext(model) { MemberName = part.Name, DisplayName = DisplayName(part) };
            foreach (ValidationResult result in checks.Select(check => check.GetValidationResult(value, context)).Where(it => it != null))
                Report(Join(key, part.Name), result.ErrorMessage);
        }
        if (!isValid)
            return;
        var whole = new ValidationContext(model);
        var results = model.GetType().GetCustomAttributes<ValidationAttribute>().Select(check => check.GetValidationResult(model, whole));
        foreach (ValidationResult result in results.Concat((model as IValidatableObject)?.Validate(whole) ?? []).Where(it => it != null))
            result.MemberNames.DefaultIfEmpty("").ToList().ForEach(name => addError(Join(key, name), result.ErrorMessage));
    }

    private object Parse(object value, Type type, CultureInfo culture, string key, PropertyInfo property)
    {
        string name = property == null ? key[(key.LastIndexOf('.') + 1)..] : DisplayName(property);
        if (value == null || value is string blank && string.IsNullOrWhiteSpace(blank) && (type != typeof(string) || blank == "" || !IsMvc))
        {
            if (property != null && type.IsValueType && Nullable.GetUnderlyingType(type) == null)
                addError(key, IsMvc ? $"The {name} field is required." : "A value is required.");
            return null;
        }
        if (type.IsInstanceOfType(value))
            return value;
        try
        {
            return TypeDescriptor.GetConverter(type).ConvertFromString(null, culture, Convert.ToString(value, culture));
        }
        catch (Exception error) when (error is FormatException or ArgumentException or NotSupportedException or OverflowException)
        {
            addError(key, $"The value '{value}' is not valid for {name}.");
            return null;
        }
    }

    private object BindDictionary(Type type, Type keyType, Type valueType, string key, int depth)
    {
        var entries = (IDictionary)Activator.CreateInstance(type.IsInterface ? typeof(Dictionary<,>).MakeGenericType(keyType, valueType) : type);
        foreach (string at in Indexes(key).Where(it => Has(it + ".Key")))
            entries[Bind(keyType, at + ".Key", null, depth + 1)] = Bind(valueType, at + ".Value", null, depth + 1) ?? DefaultOf(valueType);
        foreach (string name in entries.Count > 0 ? [] : Below(key).Select(it => it[key.Length..].TrimStart('.', '[').Split('.', '[', ']')[0]).Distinct().ToList())
        {
            if (Parse(name, keyType, CultureInfo.InvariantCulture, key, null) is { } entry)
                entries[entry] = Bind(valueType, Has(Join(key, name)) ? Join(key, name) : $"{key}[{name}]", null, depth + 1) ?? DefaultOf(valueType);
        }
        return entries;
    }

    private static object Collect(Type type, Type itemType, List<object> items)
    {
        if (items is [])
            return null;
        var array = Array.CreateInstance(itemType, items.Count);
        Array.Copy(items.ToArray(), array, items.Count);
        if (type.IsArray)
            return array;
        object collection = Activator.CreateInstance(type.IsInterface ? typeof(List<>).MakeGenericType(itemType) : type);
        MethodInfo add = typeof(ICollection<>).MakeGenericType(itemType).GetMethod("Add");
        items.ForEach(item => add.Invoke(collection, [item]));
        return collection;
    }

    private IEnumerable<string> Indexes(string key) => _values.TryGetValue(Join(key, "index"), out var listed)
        ? listed.Values.Select(index => $"{key}[{index}]")
        : Enumerable.Range(0, _values.Count).Select(index => $"{key}[{index}]").TakeWhile(Has);

    private IEnumerable<string> Below(string prefix) =>
        _values.Keys.Where(key => key.Length > prefix.Length && key.StartsWith(prefix, StringComparison.OrdinalIgnoreCase) && (prefix == "" || key[prefix.Length] is '.' or '['));

    private static Type[] Generic(Type type, Type definition) =>
        type.GetInterfaces().Prepend(type).FirstOrDefault(it => it.IsGenericType && it.GetGenericTypeDefinition() == definition)?.GetGenericArguments();

    private static string Join(string prefix, string name) => prefix == "" || name == "" ? prefix + name : $"{prefix}.{name}";

    private static string DisplayName(PropertyInfo property) =>
        property.GetCustomAttribute<DisplayAttribute>()?.GetName() ?? property.GetCustomAttribute<DisplayNameAttribute>()?.DisplayName ?? property.Name;
}
