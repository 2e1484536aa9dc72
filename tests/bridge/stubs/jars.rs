use std::sync::LazyLock;

use bridge::ir::Nesting;
use bridge::stubs::{Jar, Library, open_jar};
use zip::CompressionMethod;

use super::outline::{assert_outline, names, position};
use super::{Entries, file_of, javac, zipped};

const SHELF: &str = r#"
package shop.core;
import java.util.*;

public class Shelf<T extends Number & Comparable<T>> extends Base implements Comparable<Shelf<T>> {
    public static final String NAME = "a\0\u00e9\ud83d\ude00";
    public static final int LOW = -2;
    public static final long BIG = 1L << 40;
    public static final double RATE = 0.1;
    public static final char MARK = 'A';
    public static final boolean ON = true;
    protected volatile Map.Entry<String, ? super T>[] entries;
    transient Shelf<T>.Slot<String> slot;
    private int hidden = new Object() { int size = 1; }.size;

    public int compareTo(Shelf<T> other) { class Local {} Runnable task = () -> {}; return 0; }
    public static <E extends Exception> void fill(long count, List<? extends E> all, byte... rest) throws E {}
    synchronized List<?> read(double from, int to) throws java.io.IOException { int unused = 0; return null; }

    public class Slot<U> {
        public Slot(int size) {}
        protected Slot(List<U> items, T first) {}
    }
    protected static class Tag { public Tag(Shelf<?> shelf) {} }
    public enum Size { SMALL, LARGE { } }
    public interface Visitor<R> extends Cloneable { R visit(); default void done() {} }
    public @interface Marked { String value(); }
    public record Point(int x) {}
}
abstract class Base { public Base copy() { return this; } }
class $Odd$Name {}
"#;

pub static CLASSES: LazyLock<Entries> = LazyLock::new(|| javac("-g", &[("Shelf.java", SHELF)]));

fn jar(entries: &Entries) -> Jar {
    open_jar(file_of(&zipped(entries, CompressionMethod::Deflated))).unwrap()
}

#[test]
fn lists_only_classes_that_source_can_name() {
    let mut entries = CLASSES.clone();
    entries.reverse();
    for path in [
        "META-INF/versions/11/shop/core/Shelf.class",
        "module-info.class",
        "shop/core/package-info.class",
        "shop/core/notes.txt",
    ] {
        entries.push((path.into(), Vec::new()));
    }
    let expected = [
        "$Odd$Name",
        "Base",
        "Shelf",
        "Shelf+Marked",
        "Shelf+Point",
        "Shelf+Size",
        "Shelf+Slot",
        "Shelf+Tag",
        "Shelf+Visitor",
    ];
    assert_eq!(
        names(&jar(&entries)),
        expected.map(|name| format!("shop.core.{name}"))
    );
}

#[test]
fn a_class_keeps_generics_constants_and_names_but_nothing_private_or_generated() {
    assert_outline(
        &jar(&CLASSES),
        "shop.core.Shelf",
        r#"
        public Class Shelf<T: java.lang/Number, java.lang/Comparable<T>> extends shop.core/Base, java.lang/Comparable<shop.core/Shelf<T>>
        public static final Field java.lang/String NAME = String("a\0é😀")
        public static final Field I32 LOW = -2 I32
        public static final Field I64 BIG = 1099511627776 I64
        public static final Field F64 RATE = 0.1 F64
        public static final Field Char MARK = Char(65)
        public static final Field Bool ON = Bool(true)
        protected volatile Field java.util/Map.Entry<java.lang/String, ? super T>[] entries
        internal transient Field shop.core/Shelf<T>.Slot<java.lang/String> slot
        public Constructor void <init>()
        public I32 compareTo(shop.core/Shelf<T> other)
        public static void fill<E: java.lang/Exception>(I64 count, java.util/List<? extends E> all, params I8[] rest) throws E
        internal synchronized java.util/List<?> read(F64 from, I32 to) throws java.io/IOException"#,
    );
}

#[test]
fn only_an_inner_class_loses_its_first_constructor_parameter() {
    let jar = jar(&CLASSES);
    assert_outline(
        &jar,
        "shop.core.Shelf+Slot",
        "
        public Class Slot<U> extends java.lang/Object
        public Constructor void <init>(I32 size)
        protected Constructor void <init>(java.util/List<U> items, T first)",
    );
    assert_outline(
        &jar,
        "shop.core.Shelf+Tag",
        "
        static protected Class Tag extends java.lang/Object
        public Constructor void <init>(shop.core/Shelf<?> shelf)",
    );
}

#[test]
fn each_kind_of_type_reads_as_its_source() {
    let jar = jar(&CLASSES);
    assert_outline(
        &jar,
        "shop.core.Shelf+Visitor",
        "
        public static abstract Interface Visitor<R> : java.lang/Cloneable
        public abstract R visit()
        public void done()",
    );
    assert_outline(
        &jar,
        "shop.core.Shelf+Marked",
        "
        public static abstract Annotation Marked : java.lang.annotation/Annotation
        public abstract java.lang/String value()",
    );
    assert_outline(
        &jar,
        "shop.core.Shelf+Size",
        "
        public static Enum Size extends java.lang/Enum<shop.core/Shelf.Size>
        public static final EnumConstant shop.core/Shelf.Size SMALL
        public static final EnumConstant shop.core/Shelf.Size LARGE
        public static shop.core/Shelf.Size[] values()
        public static shop.core/Shelf.Size valueOf(java.lang/String name)",
    );
    assert_outline(
        &jar,
        "shop.core.Shelf+Point",
        "
        public static final record Class Point extends java.lang/Record
        public Constructor void <init>(I32 x)
        public final java.lang/String toString()
        public final I32 hashCode()
        public final Bool equals(java.lang/Object o)
        public I32 x()",
    );
    assert_outline(
        &jar,
        "shop.core.Base",
        "
        abstract internal Class Base extends java.lang/Object
        internal Constructor void <init>()
        public shop.core/Base copy()",
    );
}

#[test]
fn a_member_type_is_alone_in_a_unit_of_its_package() {
    let jar = jar(&CLASSES);
    let unit = jar.load(position(&jar, "shop.core.Shelf+Tag")).unwrap();
    let ty = &unit.types.items()[0];
    assert_eq!(unit.scopes.items()[0].namespace, "shop.core");
    assert_eq!((ty.nesting, ty.outer), (Nesting::Member, None));
    assert!(jar.load(jar.types().len()).is_none());
}

#[test]
#[cfg(target_os = "linux")]
fn an_open_jar_holds_no_file_handle() {
    let bytes = zipped(&CLASSES, CompressionMethod::Stored);
    let open = |_| open_jar(file_of(&bytes)).unwrap();
    let jars: Vec<_> = (0..1500).map(open).collect();
    assert!(std::fs::read_dir("/proc/self/fd").unwrap().count() < 1000);
    assert!(jars.iter().all(|jar| jar.load(0).is_some()));
}

#[test]
fn the_jdk_comes_before_a_jar_that_repeats_part_of_it() {
    let old_copy = "package org.w3c.dom; public interface Node { String getNodeName(); }";
    let classes = javac("--release=8", &[("Node.java", old_copy)]);
    let source =
        "class Menu { int size(org.w3c.dom.Node node) { return node.getTextContent().length(); } }";
    let fixture = crate::support::Fixture::new(&[("src/Menu.java", source)]);
    fixture.write(
        "lib/xml-apis.jar",
        zipped(&classes, CompressionMethod::Stored),
    );
    fixture.scan();
    assert_eq!(fixture.file("lib/xml-apis.jar")["status"], "read");
    assert_eq!(fixture.file("src/Menu.java")["unresolved_calls"], 0);
}
