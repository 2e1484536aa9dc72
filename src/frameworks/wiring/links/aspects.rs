//! Spring's and AspectJ's advice, from annotations, `<aop:config>` and proxy factory beans.

use super::pointcut::{Candidate, Definitions, Pointcut};
use super::surround;
use crate::facts::Place;
use crate::frameworks::Findings;
use crate::frameworks::spring_beans::BeanValue;
use crate::frameworks::wiring::java::bean_classes;
use crate::frameworks::wiring::reader::{Reader, decapitalized};
use crate::resolve::{Declaration, MethodId, TypeId};

const ADVICE: &[&str] = &[
    "org.aspectj.lang.annotation.Before",
    "org.aspectj.lang.annotation.After",
    "org.aspectj.lang.annotation.Around",
    "org.aspectj.lang.annotation.AfterReturning",
    "org.aspectj.lang.annotation.AfterThrowing",
];
const INTERCEPTOR_METHODS: &[&str] = &["invoke", "before", "afterReturning", "afterThrowing"];

struct Advice {
    expression: String,
    methods: Vec<MethodId>,
    place: Place,
}

pub(super) fn add(reader: &Reader, findings: &mut Findings) {
    let mut definitions = Definitions::default();
    let mut all = annotated(reader, &mut definitions);
    all.extend(in_xml(reader, &mut definitions));
    add_proxies(reader, findings);
    all.retain(|advice| !advice.methods.is_empty());
    if all.is_empty() {
        return;
    }
    let mut classes = bean_classes(reader);
    if classes.is_empty() {
        classes.extend(
            reader
                .code
                .program
                .source_types()
                .filter(|&it| reader.is_own(it)),
        );
    }
    classes.retain(|&class| reader.marked(class, &["Aspect"]).is_none());
    let classes = Vec::from_iter(
        classes
            .into_iter()
            .map(|class| Candidate::new(reader, class)),
    );
    for advice in all {
        let pointcut = Pointcut::parse(reader, &advice.expression, advice.methods[0], &definitions);
        let mut advised: Vec<_> = classes
            .iter()
            .flat_map(|class| pointcut.methods_in(reader, class))
            .collect();
        advised.sort_unstable();
        advised.dedup();
        surround(reader, &advised, &advice.methods, advice.place, findings);
    }
}

fn annotated(reader: &Reader, definitions: &mut Definitions) -> Vec<Advice> {
    for pointcut in reader.annotated(&["org.aspectj.lang.annotation.Pointcut"]) {
        if let (Declaration::Method(method), Some(text)) =
            (pointcut.on, reader.keys(pointcut, &["value"]).pop())
        {
            definitions.push((reader.name_of(pointcut.on).to_owned(), Some(method), text));
        }
    }
    let advice = reader
        .annotated(ADVICE)
        .into_iter()
        .filter_map(|annotation| {
            let Declaration::Method(method) = annotation.on else {
                return None;
            };
            let expression = reader.keys(annotation, &["value", "pointcut"]).pop()?;
            Some(Advice {
                expression,
                methods: vec![method],
                place: annotation.place(),
            })
        });
    advice.collect()
}

fn in_xml(reader: &Reader, definitions: &mut Definitions) -> Vec<Advice> {
    let context = reader.context;
    let mut found = Vec::new();
    for (document, xml) in context.documents.xml_with_root(&["beans"]) {
        let elements = xml
            .root()
            .descendants()
            .filter(|it| it.namespace().ends_with("/aop"));
        for element in elements.filter(|_| !context.is_test(document.file)) {
            if let (Some(id), Some(text)) =
                (element.attribute("id"), element.attribute("expression"))
            {
                definitions.push((id.to_owned(), None, text.to_owned()));
            }
            let named = element
                .attribute("pointcut-ref")
                .map(|name| format!("{name}()"));
            let Some(expression) = element.attribute("pointcut").map(str::to_owned).or(named)
            else {
                continue;
            };
            let aspect = element.parent().and_then(|it| it.attribute("ref"));
            let methods = match (
                element.attribute("advice-ref"),
                aspect.zip(element.attribute("method")),
            ) {
                (Some(bean), _) => methods_of(
                    reader,
                    &BeanValue::Reference(bean.to_owned()),
                    INTERCEPTOR_METHODS,
                ),
                (_, Some((bean, name))) => {
                    methods_of(reader, &BeanValue::Reference(bean.to_owned()), &[name])
                }
                _ => continue,
            };
            found.push(Advice {
                expression,
                methods,
                place: document.at_line(element.line()),
            });
        }
    }
    found
}

fn methods_of(reader: &Reader, bean: &BeanValue, names: &[&str]) -> Vec<MethodId> {
    let mut classes: Vec<TypeId> = reader.context.spring_beans().classes_of(bean);
    if let BeanValue::Reference(name) = bean
        && reader.context.spring_beans().named(name).next().is_none()
    {
        classes = bean_classes(reader);
        classes.retain(|&class| decapitalized(reader.name_of(class.into())) == *name);
    }
    let named = |class| {
        names
            .iter()
            .flat_map(move |name| reader.code.methods_named(class, name))
    };
    classes.into_iter().flat_map(named).collect()
}

fn add_proxies(reader: &Reader, findings: &mut Findings) {
    let beans = reader.context.spring_beans();
    for proxy in beans
        .all
        .iter()
        .filter(|it| it.is_proxy() && !it.is_abstract)
    {
        let lists = ["interceptorNames", "preInterceptors", "postInterceptors"]
            .map(|it| proxy.property(it));
        let interceptors = lists.into_iter().flatten().flat_map(|it| it.value.items());
        let advice: Vec<_> = interceptors
            .flat_map(|it| methods_of(reader, it, INTERCEPTOR_METHODS))
            .collect();
        for class in beans.targets(proxy).iter().filter_map(|it| it.class) {
            surround(
                reader,
                &reader.code.methods(class),
                &advice,
                proxy.place,
                findings,
            );
        }
    }
}
