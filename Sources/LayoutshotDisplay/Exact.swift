/// A string that equals only the same code points, for the keys of caches.
///
/// Swift's `==` also accepts canonically equivalent text, which a font may draw differently and which may name another
/// file.
@propertyWrapper package struct Exact: Hashable, Sendable {
    package var wrappedValue: String

    package init(wrappedValue: String) {
        self.wrappedValue = wrappedValue
    }

    package init(_ string: String) {
        wrappedValue = string
    }

    package static func == (left: Exact, right: Exact) -> Bool {
        var first: String = left.wrappedValue
        var second: String = right.wrappedValue
        guard first == second, first.utf8.count == second.utf8.count else { return false }
        return first.withUTF8 { one in
            second.withUTF8 { other in one.baseAddress == other.baseAddress || one.elementsEqual(other) }
        }
    }

    package func hash(into hasher: inout Hasher) {
        var string: String = wrappedValue
        string.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
        hasher.combine(string.utf8.count)
    }
}
