using System;
using System.Security.Cryptography;

namespace Bridge.Support;

/// <summary>A keyed hash.</summary>
[JavaName("javax.crypto.Mac")]
public sealed class Mac(string algorithm)
{
    private readonly HashAlgorithmName name = algorithm.StartsWith("Hmac", StringComparison.OrdinalIgnoreCase)
        ? MessageDigest.Named(algorithm[4..])
        : throw new NoSuchAlgorithmException($"Algorithm {algorithm} not available");

    private MessageDigest keyed;

    public MessageDigest Keyed => keyed ?? throw new InvalidOperationException("MAC not initialized");

    public void Init(SecretKey key) => keyed = new(IncrementalHash.CreateHMAC(name, (byte[])(object)key.Encoded));
}
