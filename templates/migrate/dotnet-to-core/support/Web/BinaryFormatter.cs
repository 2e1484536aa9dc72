using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System.Runtime.Serialization.Formatters.Binary;

/// <summary>.NET 10's throws. This one serves only code that copies an object by writing it and reading it back: it writes no bytes.</summary>
public sealed class BinaryFormatter
{
    private static readonly ConditionalWeakTable<Stream, object> Written = [];
    private static readonly MethodInfo Shallow = typeof(object).GetMethod("MemberwiseClone", BindingFlags.NonPublic | BindingFlags.Instance);

    public void Serialize(Stream serializationStream, object graph) => Written.AddOrUpdate(serializationStream, Copy(graph, new(ReferenceEqualityComparer.Instance)));

    public object Deserialize(Stream serializationStream) =>
        Written.TryGetValue(serializationStream, out object copy) ? copy : throw new Bridge.Support.Untranslated("reading BinaryFormatter's bytes");

    private static object Copy(object original, Dictionary<object, object> copies)
    {
        if (original is null or string or Delegate or MemberInfo or Enum or Collections.IEqualityComparer || original.GetType().IsPrimitive)
            return original;
        if (copies.TryGetValue(original, out object copy))
            return copy;
        copies[original] = copy = Shallow.Invoke(original, null);
        if (copy is Array { Rank: 1 } items)
        {
            for (int index = 0; index < items.Length; index++)
                items.SetValue(Copy(items.GetValue(index), copies), index);
        }
        for (Type type = copy.GetType(); type != null; type = type.BaseType)
        {
            foreach (FieldInfo part in type.GetFields(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.DeclaredOnly))
                part.SetValue(copy, part.IsDefined(typeof(NonSerializedAttribute)) ? null : Copy(part.GetValue(original), copies));
        }
        return copy;
    }
}
