import CCairo
import Foundation

extension Libraries {
    /// The versions of the libraries that Cairo and Pango draw with. Those that we do not link are asked by name.
    package static let indirectVersions: [(name: String, version: String)] = [
        ("FreeType", freeTypeVersion), ("HarfBuzz", String(cString: hb_version_string())),
        ("Pixman", text(from: "pixman_version_string")),
    ].compactMap { name, version in version.map { (name, $0) } }

    private static func function<Signature>(_ name: String, as _: Signature.Type) -> Signature? {
        guard let process = dlopen(nil, RTLD_LAZY) else { return nil }
        defer { dlclose(process) }
        return dlsym(process, name).map { unsafeBitCast($0, to: Signature.self) }
    }

    private static func text(from name: String) -> String? {
        function(name, as: (@convention(c) () -> UnsafePointer<CChar>).self).map { String(cString: $0()) }
    }

    private static var freeTypeVersion: String? {
        typealias Number = UnsafeMutablePointer<Int32>
        var library: OpaquePointer?
        guard
            let start = function(
                "FT_Init_FreeType", as: (@convention(c) (UnsafeMutablePointer<OpaquePointer?>) -> Int32).self),
            let ask = function(
                "FT_Library_Version", as: (@convention(c) (OpaquePointer?, Number, Number, Number) -> Void).self),
            let end = function("FT_Done_FreeType", as: (@convention(c) (OpaquePointer?) -> Int32).self),
            start(&library) == 0
        else { return nil }
        var major: Int32 = 0
        var minor: Int32 = 0
        var patch: Int32 = 0
        ask(library, &major, &minor, &patch)
        _ = end(library)
        return "\(major).\(minor).\(patch)"
    }
}
