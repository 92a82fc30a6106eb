import CCairo
import Foundation

/// The system libraries that draw.
package enum Libraries {
    /// The versions that are loaded, which may be newer than those built against.
    package static var versions: [(name: String, version: String)] {
        let fontconfig: Int32 = FcGetVersion()
        return [
            ("Cairo", String(cString: cairo_version_string())),
            ("Pango", String(cString: pango_version_string())),
            ("Fontconfig", "\(fontconfig / 10000).\(fontconfig / 100 % 100).\(fontconfig % 100)"),
        ]
    }

    /// Cuts the libraries off from the machine's settings. Call it before using any font.
    static func isolate() {
        _ = isolation
    }

    private static let isolation: Void = {
        // Pango loads the system's configuration, and scans all its fonts, unless there is a current one.
        let empty: OpaquePointer? = FcConfigCreate()
        FcConfigSetCurrent(empty)
        FcConfigDestroy(empty)
        // Each library reads its variables once, so they need hiding only for its first use.
        hiding(["LANGUAGE", "PANGO_LANGUAGE", "FREETYPE_PROPERTIES"]) {
            _ = pango_script_get_sample_language(LAYOUTSHOT_PANGO_SCRIPT_HAN)
            startFreeType()
        }
    }()

    private static func hiding(_ names: [String], during body: () -> Void) {
        let hidden: [(name: String, value: String)] = names.compactMap { name in
            getenv(name).map { (name, String(cString: $0)) }
        }
        for variable in hidden { unsetenv(variable.name) }
        body()
        for variable in hidden { setenv(variable.name, variable.value, 1) }
    }

    /// Cairo starts FreeType when it first hears of a readable path, before opening it as a font.
    private static func startFreeType() {
        let pattern: OpaquePointer? = FcPatternCreate()
        FcPatternAddString(pattern, FC_FILE, "/")
        cairo_font_face_destroy(cairo_ft_font_face_create_for_pattern(pattern))
        FcPatternDestroy(pattern)
    }
}
