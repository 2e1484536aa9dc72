using System;
using System.Collections.Generic;
using System.Threading.Tasks;

// Each test whose name starts with Fails must fail, and each other one must pass.

namespace Suites.WithNUnit
{
    using NUnit.Framework;

    [TestFixture]
    public class Prices
    {
        private List<int> items;

        [SetUp] public void Fill() => items = new List<int> { 1, 2 };

        [TestCase(1, 2.5, "a")]
        [TestCase(2, 5, null)]
        public void TakesCases(long count, decimal price, string label, bool unused = true) => Assert.AreEqual(2.5m * count, price, "for {0}", label);

        [TestCase(3, ExpectedResult = 6)]
        public int Doubles(int value) => value * 2;

        [TestCase(3, ExpectedResult = 7)]
        public int FailsOnResult(int value) => value * 2;

        [Test]
        public void Constraints()
        {
            Assert.That(items, Is.EqualTo(new[] { 1L, 2L }).And.Not.Empty);
            Assert.That(items, Has.Count.EqualTo(2).And.All.GreaterThan(0));
            Assert.That("Abc", Does.StartWith("a").IgnoreCase);
            Assert.That(0.1 + 0.2, Is.EqualTo(0.3).Within(1e-9));
            Assert.That(() => int.Parse(null), Throws.ArgumentNullException.With.Property("ParamName").EqualTo("s"));
            CollectionAssert.AreEquivalent(new[] { 2, 1 }, items);
        }

        static IEnumerable<TestCaseData> Sums => new[] { new TestCaseData(1, 2).Returns(3), new TestCaseData(2, 2).SetName("even").Returns(4) };
        static readonly string[] Words = { "a" };

        [TestCaseSource(nameof(Sums))] public int Adds(int a, int b) => a + b;

        [TestCase("b"), TestCaseSource("Words")] public void TakesWords(string word) => Assert.AreEqual(1, word.Length);

        public interface INames { string Of(string key); }

        public interface IPrices { int Of(string item, bool net, int count); IEnumerable<string> Items(); void Save(string item); }

        [Test]
        public void Mocks()
        {
            var prices = new Moq.Mock<IPrices>();
            prices.Setup(p => p.Of(Moq.It.IsAny<string>(), false, 0)).Returns(1);
            prices.Setup(p => p.Of("tea", false, Moq.It.Is<int>(count => count > 1))).Returns(2);
            prices.Setup(p => p.Save(null)).Throws(new InvalidOperationException());
            Assert.AreEqual("1 2 0", $"{prices.Object.Of(null, false, 0)} {prices.Object.Of("tea", false, 2)} {prices.Object.Of("tea", true, 2)}");
            Assert.IsEmpty(prices.Object.Items());
            Assert.Throws<InvalidOperationException>(() => prices.Object.Save(null));
            prices.Verify(p => p.Of("tea", Moq.It.IsAny<bool>(), 2), Moq.Times.Exactly(2));
            Assert.Throws<Moq.MockException>(() => prices.Verify(p => p.Items(), Moq.Times.Never));
            var saved = new List<string>();
            var names = new Moq.Mock<INames>();
            names.Setup(n => n.Of(Moq.It.IsAny<string>())).Callback<string>(name => saved.Add(name)).Returns<string>(name => name + "!");
            Assert.AreEqual("a! a", names.Object.Of("a") + " " + saved[0]);
        }

        [Test] public void FailsOnOrder() => Assert.That(items, Is.EqualTo(new[] { 2, 1 }));

        [Test] public void FailsOnSubclass() => Assert.Throws<ArgumentException>(() => int.Parse(null));

        [Test] public static void FailsThoughStatic() => Assert.Fail("static");
    }
}

namespace Suites.WithXunit
{
    using Xunit;

    public class Orders
    {
        [Theory]
        [InlineData("a,b", 2)]
        public void Splits(string text, int count) => Assert.Equal(count, text.Split(',').Length);

        [Fact]
        public void Collections()
        {
            Assert.Equal(new[] { "a" }, new List<string> { "a" });
            Assert.Equal(4, Assert.Single(new[] { 4 }));
            Assert.Contains(new[] { 1, 2 }, item => item > 1);
            Assert.Equal("no", Assert.Throws<FormatException>(() => throw new FormatException("no")).Message);
        }

        [Fact]
        public async Task FailsAfterAwait()
        {
            await Task.Delay(1);
            Assert.True(false);
        }
    }

    public class Leaks : IDisposable
    {
        [Fact] public void FailsInDispose() { }

        public void Dispose() => throw new InvalidOperationException();
    }
}

namespace Suites.WithMSTest
{
    using Microsoft.VisualStudio.TestTools.UnitTesting;

    [TestClass]
    public class Stock
    {
        [DataTestMethod]
        [DataRow(1)]
        public void TakesRows(int count) => Assert.IsTrue(count > 0, "count");

        [TestMethod, ExpectedException(typeof(FormatException))]
        public void Refuses() => int.Parse("x");

        [TestMethod, ExpectedException(typeof(FormatException))]
        public void FailsToRefuse() => StringAssert.Contains("abc", "b");
    }
}
