using System;
using System.Runtime.InteropServices;

namespace Bridge.Support;

[JavaName("java.security.MessageDigest")]
public sealed class MessageDigest(System.Security.Cryptography.IncrementalHash hash)
{
    public static MessageDigest GetInstance(string algorithm) => new(System.Security.Cryptography.IncrementalHash.CreateHash(Named(algorithm)));

    public static System.Security.Cryptography.HashAlgorithmName Named(string algorithm) => new(algorithm.ToUpperInvariant().Replace("-", "") switch
    {
        "SHA" => "SHA1",
        ("MD5" or "SHA1" or "SHA256" or "SHA384" or "SHA512") and var name => name,
        _ => throw new NoSuchAlgorithmException($"{algorithm} MessageDigest not available"),
    });

    public static bool IsEqual(sbyte[] a, sbyte[] b) =>
        System.Security.Cryptography.CryptographicOperations.FixedTimeEquals((byte[])(object)a, (byte[])(object)b);

    public void Update(sbyte value) => Update([value]);
    public void Update(sbyte[] bytes) => Update(bytes, 0, bytes.Length);
    public void Update(sbyte[] bytes, int offset, int count) => hash.AppendData((byte[])(object)bytes, offset, count);
    public void Reset() => hash.GetHashAndReset();
    public sbyte[] Digest() => MemoryMarshal.Cast<byte, sbyte>(hash.GetHashAndReset().AsSpan()).ToArray();

    public sbyte[] Digest(sbyte[] last)
    {
        Update(last);
        return Digest();
    }
}
