using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;

namespace System.Web.Http.ModelBinding;

public class ModelStateDictionary() : Dictionary<string, ModelState>(StringComparer.OrdinalIgnoreCase)
{
    public bool IsValid => Values.All(state => state.Errors.Count == 0);
    public new ModelState this[string key] { get => this.GetValueOrDefault(key); set => base[key] = value; }

    public void AddModelError(string key, string errorMessage) => (this[key] ??= new ModelState()).Errors.Add(new ModelError(errorMessage));
    public void AddModelError(string key, Exception exception) => (this[key] ??= new ModelState()).Errors.Add(new ModelError(exception));
    public bool IsValidField(string key) => !(this[key]?.Errors.Count > 0);
}

public class ModelState
{
    public ModelErrorCollection Errors { get; } = [];
}

public class ModelErrorCollection : Collection<ModelError>;

public class ModelError(string errorMessage)
{
    public ModelError(Exception exception) : this("") => Exception = exception;

    public string ErrorMessage => errorMessage;
    public Exception Exception { get; }
}
