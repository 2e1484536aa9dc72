// NUnit, xUnit, MSTest and Moq.

using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace NUnit.Framework
{
    public class TestFixtureAttribute : Attribute
    {
        public TestFixtureAttribute(params object[] arguments) { }
        public string Description { get; set; }
        public string Category { get; set; }
    }

    public class TestAttribute : Attribute
    {
        public TestAttribute(params object[] arguments) { }
        public string Description { get; set; }
    }

    public class TestCaseAttribute : Attribute
    {
        public TestCaseAttribute(params object[] arguments) { }
        public object ExpectedResult { get; set; }
        public object Result { get; set; }
        public string TestName { get; set; }
        public string Description { get; set; }
        public string Category { get; set; }
    }

    public class TestCaseSourceAttribute : Attribute
    {
        public TestCaseSourceAttribute(params object[] arguments) { }
    }

    public class TestCaseData
    {
        public TestCaseData(params object[] arguments) { }
        public TestCaseData Returns(object result) => null;
        public TestCaseData SetName(string name) => null;
        public TestCaseData SetDescription(string description) => null;
    }

    public class SetUpAttribute : Attribute
    {
        public SetUpAttribute(params object[] arguments) { }
    }

    public class TearDownAttribute : Attribute
    {
        public TearDownAttribute(params object[] arguments) { }
    }

    public class OneTimeSetUpAttribute : Attribute
    {
        public OneTimeSetUpAttribute(params object[] arguments) { }
    }

    public class OneTimeTearDownAttribute : Attribute
    {
        public OneTimeTearDownAttribute(params object[] arguments) { }
    }

    public class TestFixtureSetUpAttribute : Attribute
    {
        public TestFixtureSetUpAttribute(params object[] arguments) { }
    }

    public class TestFixtureTearDownAttribute : Attribute
    {
        public TestFixtureTearDownAttribute(params object[] arguments) { }
    }

    public class IgnoreAttribute : Attribute
    {
        public IgnoreAttribute(params object[] arguments) { }
    }

    public class ExplicitAttribute : Attribute
    {
        public ExplicitAttribute(params object[] arguments) { }
    }

    public class CategoryAttribute : Attribute
    {
        public CategoryAttribute(params object[] arguments) { }
    }

    public class DescriptionAttribute : Attribute
    {
        public DescriptionAttribute(params object[] arguments) { }
    }

    public class TimeoutAttribute : Attribute
    {
        public TimeoutAttribute(params object[] arguments) { }
    }

    public class ExpectedExceptionAttribute : Attribute
    {
        public ExpectedExceptionAttribute(params object[] arguments) { }
    }

    public class Assert
    {
        public static extern void AreEqual(int expected, int actual);
        public static extern void AreEqual(long expected, long actual);
        public static extern void AreEqual(char expected, char actual);
        public static extern void AreEqual(bool expected, bool actual);
        public static extern void AreEqual(string expected, string actual);
        public static extern void AreEqual(object expected, object actual);
        public static extern void AreEqual(object expected, object actual, string format, params object[] message);
        public static extern void AreEqual(double expected, double actual, double delta, params object[] message);
        public static extern void AreNotEqual(object expected, object actual, params object[] message);
        public static extern void AreSame(object expected, object actual);
        public static extern void AreSame(object expected, object actual, params object[] message);
        public static extern void AreNotSame(object expected, object actual);
        public static extern void AreNotSame(object expected, object actual, params object[] message);
        public static extern void IsTrue(bool condition);
        public static extern void IsTrue(bool condition, params object[] message);
        public static extern void IsFalse(bool condition);
        public static extern void IsFalse(bool condition, params object[] message);
        public static extern void IsNull(object value);
        public static extern void IsNull(object value, params object[] message);
        public static extern void IsNotNull(object value);
        public static extern void IsNotNull(object value, params object[] message);
        public static extern void Fail();
        public static extern void Fail(params object[] message);
        public static extern void Inconclusive(params object[] message);
        public static extern void True(bool condition);
        public static extern void True(bool condition, params object[] message);
        public static extern void False(bool condition);
        public static extern void False(bool condition, params object[] message);
        public static extern void Null(object value);
        public static extern void Null(object value, params object[] message);
        public static extern void NotNull(object value);
        public static extern void NotNull(object value, params object[] message);
        public static extern void Greater(object left, object right, params object[] message);
        public static extern void GreaterOrEqual(object left, object right, params object[] message);
        public static extern void Less(object left, object right, params object[] message);
        public static extern void LessOrEqual(object left, object right, params object[] message);
        public static extern void IsEmpty(object value, params object[] message);
        public static extern void IsNotEmpty(object value, params object[] message);
        public static extern void Zero(object value, params object[] message);
        public static extern void Contains(object item, object items, params object[] message);
        public static extern void IsInstanceOf<T>(object value, params object[] message);
        public static extern void IsInstanceOf(Type type, object value, params object[] message);
        public static extern void That(TestDelegate code, Constraints.Constraint constraint, params object[] message);
        public static extern void That(object actual, Constraints.Constraint constraint, params object[] message);
        public static extern void That(bool condition);
        public static extern void That(bool condition, string format, params object[] message);
        public static extern T Throws<T>(TestDelegate code, params object[] message);
        public static extern T Catch<T>(TestDelegate code, params object[] message);
        public static extern Exception Throws(Type type, TestDelegate code, params object[] message);
        public static extern T ThrowsAsync<T>(Func<Task> code);
        public static extern void DoesNotThrow(TestDelegate code, params object[] message);
        public static extern void Multiple(TestDelegate code);
        public static extern void Ignore(params object[] message);
    }

    public delegate void TestDelegate();

    public class CollectionAssert
    {
        public static extern void AreEqual(object expected, object actual, params object[] message);
        public static extern void AreNotEqual(object expected, object actual, params object[] message);
        public static extern void AreEquivalent(object expected, object actual, params object[] message);
        public static extern void AreNotEquivalent(object expected, object actual, params object[] message);
        public static extern void Contains(object items, object item, params object[] message);
        public static extern void DoesNotContain(object items, object item, params object[] message);
        public static extern void IsSubsetOf(object subset, object superset, params object[] message);
        public static extern void AllItemsAreUnique(object items, params object[] message);
        public static extern void AllItemsAreNotNull(object items, params object[] message);
        public static extern void IsEmpty(object items, params object[] message);
        public static extern void IsNotEmpty(object items, params object[] message);
        public static extern void IsOrdered(object items, params object[] message);
    }

    public class StringAssert
    {
        public static extern void Contains(string expected, string actual, params object[] message);
        public static extern void DoesNotContain(string expected, string actual, params object[] message);
        public static extern void StartsWith(string expected, string actual, params object[] message);
        public static extern void EndsWith(string expected, string actual, params object[] message);
        public static extern void IsMatch(string expected, string actual, params object[] message);
        public static extern void AreEqualIgnoringCase(string expected, string actual, params object[] message);
    }

    public class Is
    {
        public static extern Constraints.Constraint Not { get; }
        public static extern Constraints.Constraint All { get; }
        public static extern Constraints.Constraint Null { get; }
        public static extern Constraints.Constraint True { get; }
        public static extern Constraints.Constraint False { get; }
        public static extern Constraints.Constraint Zero { get; }
        public static extern Constraints.Constraint Positive { get; }
        public static extern Constraints.Constraint Negative { get; }
        public static extern Constraints.Constraint NaN { get; }
        public static extern Constraints.Constraint Empty { get; }
        public static extern Constraints.Constraint Unique { get; }
        public static extern Constraints.Constraint Ordered { get; }
        public static extern Constraints.Constraint EqualTo(object value);
        public static extern Constraints.Constraint SameAs(object value);
        public static extern Constraints.Constraint EquivalentTo(object value);
        public static extern Constraints.Constraint SubsetOf(object value);
        public static extern Constraints.Constraint GreaterThan(object value);
        public static extern Constraints.Constraint GreaterThanOrEqualTo(object value);
        public static extern Constraints.Constraint AtLeast(object value);
        public static extern Constraints.Constraint LessThan(object value);
        public static extern Constraints.Constraint LessThanOrEqualTo(object value);
        public static extern Constraints.Constraint AtMost(object value);
        public static extern Constraints.Constraint InRange(object value, object other);
        public static extern Constraints.Constraint TypeOf<T>();
        public static extern Constraints.Constraint TypeOf(Type value);
        public static extern Constraints.Constraint InstanceOf<T>();
        public static extern Constraints.Constraint InstanceOf(Type value);
    }

    public class Has
    {
        public static extern Constraints.Constraint No { get; }
        public static extern Constraints.Constraint All { get; }
        public static extern Constraints.Constraint Some { get; }
        public static extern Constraints.Constraint None { get; }
        public static extern Constraints.Constraint One { get; }
        public static extern Constraints.Constraint Exactly(int value);
        public static extern Constraints.Constraint Count { get; }
        public static extern Constraints.Constraint Length { get; }
        public static extern Constraints.Constraint Message { get; }
        public static extern Constraints.Constraint InnerException { get; }
        public static extern Constraints.Constraint Property(string value);
        public static extern Constraints.Constraint Member(object value);
    }

    public class Does
    {
        public static extern Constraints.Constraint Not { get; }
        public static extern Constraints.Constraint Contain(object value);
        public static extern Constraints.Constraint StartWith(string value);
        public static extern Constraints.Constraint EndWith(string value);
        public static extern Constraints.Constraint Match(string value);
    }

    public class Contains
    {
        public static extern Constraints.Constraint Item(object value);
        public static extern Constraints.Constraint Substring(string value);
    }

    public class Throws
    {
        public static extern Constraints.Constraint Exception { get; }
        public static extern Constraints.Constraint Nothing { get; }
        public static extern Constraints.Constraint TypeOf<T>();
        public static extern Constraints.Constraint TypeOf(Type value);
        public static extern Constraints.Constraint InstanceOf<T>();
        public static extern Constraints.Constraint ArgumentException { get; }
        public static extern Constraints.Constraint ArgumentNullException { get; }
        public static extern Constraints.Constraint InvalidOperationException { get; }
    }
}

namespace NUnit.Framework.Legacy
{
    public class ClassicAssert : Assert { }
}

namespace NUnit.Framework.Constraints
{
    public class Constraint
    {
        public extern Constraints.Constraint Not { get; }
        public extern Constraints.Constraint All { get; }
        public extern Constraints.Constraint Null { get; }
        public extern Constraints.Constraint True { get; }
        public extern Constraints.Constraint False { get; }
        public extern Constraints.Constraint Zero { get; }
        public extern Constraints.Constraint Positive { get; }
        public extern Constraints.Constraint Negative { get; }
        public extern Constraints.Constraint NaN { get; }
        public extern Constraints.Constraint Empty { get; }
        public extern Constraints.Constraint Unique { get; }
        public extern Constraints.Constraint Ordered { get; }
        public extern Constraints.Constraint EqualTo(object value);
        public extern Constraints.Constraint SameAs(object value);
        public extern Constraints.Constraint EquivalentTo(object value);
        public extern Constraints.Constraint SubsetOf(object value);
        public extern Constraints.Constraint GreaterThan(object value);
        public extern Constraints.Constraint GreaterThanOrEqualTo(object value);
        public extern Constraints.Constraint AtLeast(object value);
        public extern Constraints.Constraint LessThan(object value);
        public extern Constraints.Constraint LessThanOrEqualTo(object value);
        public extern Constraints.Constraint AtMost(object value);
        public extern Constraints.Constraint InRange(object value, object other);
        public extern Constraints.Constraint TypeOf<T>();
        public extern Constraints.Constraint TypeOf(Type value);
        public extern Constraints.Constraint InstanceOf<T>();
        public extern Constraints.Constraint InstanceOf(Type value);
        public extern Constraints.Constraint No { get; }
        public extern Constraints.Constraint Some { get; }
        public extern Constraints.Constraint None { get; }
        public extern Constraints.Constraint One { get; }
        public extern Constraints.Constraint Exactly(int value);
        public extern Constraints.Constraint Count { get; }
        public extern Constraints.Constraint Length { get; }
        public extern Constraints.Constraint Message { get; }
        public extern Constraints.Constraint InnerException { get; }
        public extern Constraints.Constraint Property(string value);
        public extern Constraints.Constraint Member(object value);
        public extern Constraints.Constraint Contain(object value);
        public extern Constraints.Constraint StartWith(string value);
        public extern Constraints.Constraint EndWith(string value);
        public extern Constraints.Constraint Match(string value);
        public extern Constraints.Constraint And { get; }
        public extern Constraints.Constraint With { get; }
        public extern Constraints.Constraint Or { get; }
        public extern Constraints.Constraint Items { get; }
        public extern Constraints.Constraint Within(object value);
        public extern Constraints.Constraint IgnoreCase { get; }
        public extern Constraints.Constraint Contains(object value);
        public extern Constraints.Constraint StartsWith(string value);
        public extern Constraints.Constraint EndsWith(string value);
    }
}

namespace Xunit
{
    public class FactAttribute : Attribute
    {
        public FactAttribute(params object[] arguments) { }
        public string Skip { get; set; }
        public string DisplayName { get; set; }
    }

    public class TheoryAttribute : Attribute
    {
        public TheoryAttribute(params object[] arguments) { }
        public string Skip { get; set; }
        public string DisplayName { get; set; }
    }

    public class InlineDataAttribute : Attribute
    {
        public InlineDataAttribute(params object[] arguments) { }
    }

    public class MemberDataAttribute : Attribute
    {
        public MemberDataAttribute(params object[] arguments) { }
        public Type MemberType { get; set; }
    }

    public class ClassDataAttribute : Attribute
    {
        public ClassDataAttribute(Type type) { }
    }

    public class TraitAttribute : Attribute
    {
        public TraitAttribute(params object[] arguments) { }
    }

    public class Assert
    {
        public static extern void Equal(int expected, int actual);
        public static extern void Equal(long expected, long actual);
        public static extern void Equal(char expected, char actual);
        public static extern void Equal(bool expected, bool actual);
        public static extern void Equal(string expected, string actual);
        public static extern void Equal(object expected, object actual);
        public static extern void Equal(double expected, double actual, int precision);
        public static extern void Equal(decimal expected, decimal actual, int precision);
        public static extern void NotEqual(object expected, object actual);
        public static extern void Same(object expected, object actual);
        public static extern void NotSame(object expected, object actual);
        public static extern void True(bool condition);
        public static extern void True(bool condition, params object[] message);
        public static extern void False(bool condition);
        public static extern void False(bool condition, params object[] message);
        public static extern void Null(object value);
        public static extern void NotNull(object value);
        public static extern void Fail(string message);
        public static extern void Empty(object items);
        public static extern void NotEmpty(object items);
        public static extern void InRange(object actual, object low, object high);
        public static extern void Contains(string part, string text);
        public static extern void Contains<T>(T item, IEnumerable<T> items);
        public static extern void Contains<T>(IEnumerable<T> items, Predicate<T> match);
        public static extern void DoesNotContain(string part, string text);
        public static extern void DoesNotContain<T>(T item, IEnumerable<T> items);
        public static extern void DoesNotContain<T>(IEnumerable<T> items, Predicate<T> match);
        public static extern void StartsWith(string expected, string actual);
        public static extern void EndsWith(string expected, string actual);
        public static extern void Matches(string expected, string actual);
        public static extern void DoesNotMatch(string expected, string actual);
        public static extern T Single<T>(IEnumerable<T> items);
        public static extern T Single<T>(IEnumerable<T> items, Predicate<T> match);
        public static extern void All<T>(IEnumerable<T> items, Action<T> check);
        public static extern void Collection<T>(IEnumerable<T> items, params Action<T>[] checks);
        public static extern T IsType<T>(object value);
        public static extern void IsType(Type type, object value);
        public static extern T IsAssignableFrom<T>(object value);
        public static extern T Throws<T>(Action code);
        public static extern T ThrowsAny<T>(Action code);
        public static extern T Throws<T>(string paramName, Action code);
        public static extern Task<T> ThrowsAsync<T>(Func<Task> code);
    }

    public class Record
    {
        public static extern Exception Exception(Action code);
    }
}

namespace Microsoft.VisualStudio.TestTools.UnitTesting
{
    public class TestClassAttribute : Attribute
    {
        public TestClassAttribute(params object[] arguments) { }
    }

    public class TestMethodAttribute : Attribute
    {
        public TestMethodAttribute(params object[] arguments) { }
    }

    public class DataTestMethodAttribute : Attribute
    {
        public DataTestMethodAttribute(params object[] arguments) { }
    }

    public class TestInitializeAttribute : Attribute
    {
        public TestInitializeAttribute(params object[] arguments) { }
    }

    public class TestCleanupAttribute : Attribute
    {
        public TestCleanupAttribute(params object[] arguments) { }
    }

    public class ClassCleanupAttribute : Attribute
    {
        public ClassCleanupAttribute(params object[] arguments) { }
    }

    public class IgnoreAttribute : Attribute
    {
        public IgnoreAttribute(params object[] arguments) { }
    }

    public class TestCategoryAttribute : Attribute
    {
        public TestCategoryAttribute(params object[] arguments) { }
    }

    public class DataRowAttribute : Attribute
    {
        public DataRowAttribute(params object[] arguments) { }
        public string DisplayName { get; set; }
    }

    public class ExpectedExceptionAttribute : Attribute
    {
        public ExpectedExceptionAttribute(params object[] arguments) { }
    }

    public class Assert
    {
        public static extern void AreEqual(int expected, int actual);
        public static extern void AreEqual(long expected, long actual);
        public static extern void AreEqual(char expected, char actual);
        public static extern void AreEqual(bool expected, bool actual);
        public static extern void AreEqual(string expected, string actual);
        public static extern void AreEqual(object expected, object actual);
        public static extern void AreEqual(object expected, object actual, string format, params object[] message);
        public static extern void AreEqual(double expected, double actual, double delta, params object[] message);
        public static extern void AreNotEqual(object expected, object actual, params object[] message);
        public static extern void AreSame(object expected, object actual);
        public static extern void AreSame(object expected, object actual, params object[] message);
        public static extern void AreNotSame(object expected, object actual);
        public static extern void AreNotSame(object expected, object actual, params object[] message);
        public static extern void IsTrue(bool condition);
        public static extern void IsTrue(bool condition, params object[] message);
        public static extern void IsFalse(bool condition);
        public static extern void IsFalse(bool condition, params object[] message);
        public static extern void IsNull(object value);
        public static extern void IsNull(object value, params object[] message);
        public static extern void IsNotNull(object value);
        public static extern void IsNotNull(object value, params object[] message);
        public static extern void Fail();
        public static extern void Fail(params object[] message);
        public static extern void Inconclusive(params object[] message);
        public static extern void IsInstanceOfType(object value, Type type, params object[] message);
        public static extern T ThrowsException<T>(Action code, params object[] message);
        public static extern T ThrowsExactly<T>(Action code, params object[] message);
        public static extern Task<T> ThrowsExceptionAsync<T>(Func<Task> code);
    }

    public class CollectionAssert
    {
        public static extern void AreEqual(object expected, object actual, params object[] message);
        public static extern void AreNotEqual(object expected, object actual, params object[] message);
        public static extern void AreEquivalent(object expected, object actual, params object[] message);
        public static extern void AreNotEquivalent(object expected, object actual, params object[] message);
        public static extern void Contains(object items, object item, params object[] message);
        public static extern void DoesNotContain(object items, object item, params object[] message);
        public static extern void IsSubsetOf(object subset, object superset, params object[] message);
        public static extern void AllItemsAreUnique(object items, params object[] message);
        public static extern void AllItemsAreNotNull(object items, params object[] message);
    }

    public class StringAssert
    {
        public static extern void Contains(string actual, string expected, params object[] message);
        public static extern void StartsWith(string actual, string expected, params object[] message);
        public static extern void EndsWith(string actual, string expected, params object[] message);
    }
}

// Moq takes expression trees. They are declared as functions here, which lambdas fit in the same way.
namespace Moq
{
    public enum MockBehavior { Strict, Loose, Default = Loose }

    public class Mock
    {
        public static T Of<T>() => default(T);
        public static Mock<T> Get<T>(T mocked) => null;
        public void Verify() { }
        public void VerifyAll() { }
    }

    public class Mock<T> : Mock
    {
        public Mock() { }
        public Mock(MockBehavior behavior) { }
        public Mock(params object[] arguments) { }
        public T Object { get; }
        public Language.Flow.ISetup<T> Setup(Action<T> call) => null;
        public Language.Flow.ISetup<T, R> Setup<R>(Func<T, R> call) => null;
        public Language.Flow.ISetup<T, R> SetupGet<R>(Func<T, R> call) => null;
        public void Verify(Action<T> call) { }
        public void Verify(Action<T> call, Times times) { }
        public void Verify(Action<T> call, Func<Times> times) { }
        public void Verify<R>(Func<T, R> call) { }
        public void Verify<R>(Func<T, R> call, Times times) { }
        public void Verify<R>(Func<T, R> call, Func<Times> times) { }
    }

    public static class It
    {
        public static T IsAny<T>() => default(T);
        public static T IsNotNull<T>() => default(T);
        public static T Is<T>(Func<T, bool> test) => default(T);
    }

    public struct Times
    {
        public static Times Never() => default(Times);
        public static Times Once() => default(Times);
        public static Times AtLeastOnce() => default(Times);
        public static Times AtMostOnce() => default(Times);
        public static Times Exactly(int count) => default(Times);
        public static Times AtLeast(int count) => default(Times);
        public static Times AtMost(int count) => default(Times);
    }

    public static class ReturnsExtensions
    {
        public static Language.Flow.ISetup<T, Task<R>> ReturnsAsync<T, R>(this Language.Flow.ISetup<T, Task<R>> setup, R value) => null;
    }

    public class MockException : Exception { }
}

namespace Moq.Language.Flow
{
    public interface ISetup<T>
    {
        ISetup<T> Callback(Action action);
        ISetup<T> Callback<A>(Action<A> action);
        ISetup<T> Callback<A, B>(Action<A, B> action);
        ISetup<T> Throws(Exception exception);
        ISetup<T> Throws<E>();
        void Verifiable();
    }

    public interface ISetup<T, R>
    {
        ISetup<T, R> Returns(R value);
        ISetup<T, R> Returns(Func<R> compute);
        ISetup<T, R> Returns<A>(Func<A, R> compute);
        ISetup<T, R> Returns<A, B>(Func<A, B, R> compute);
        ISetup<T, R> Callback(Action action);
        ISetup<T, R> Callback<A>(Action<A> action);
        ISetup<T, R> Callback<A, B>(Action<A, B> action);
        ISetup<T, R> Throws(Exception exception);
        ISetup<T, R> Throws<E>();
        void Verifiable();
    }
}
