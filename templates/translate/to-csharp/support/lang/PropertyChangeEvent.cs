namespace Bridge.Support;

[JavaName("java.beans.PropertyChangeEvent")]
public class PropertyChangeEvent(object source, string name, object oldValue, object newValue) : EventObject(source)
{
    public string PropertyName { get; } = name;

    public object OldValue { get; } = oldValue;

    public object NewValue { get; } = newValue;

    public override string ToString() =>
        $"{JavaNames.Of(GetType())}[propertyName={Java.Str(PropertyName)}; oldValue={Java.Str(OldValue)}; newValue={Java.Str(NewValue)}; propagationId=null; source={Java.Str(GetSource())}]";
}
