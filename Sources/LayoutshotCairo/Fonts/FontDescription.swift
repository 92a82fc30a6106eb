import CCairo
import Foundation

/// What a font says of itself. This reads a few small tables, where opening a `Face` visits every character.
struct FontDescription: Sendable {
    let path: String
    let family: FontFamily
    /// From 100 to 900, as in CSS.
    let weight: Int
    let isItalic: Bool
    /// How far its width is from normal, in per cent.
    let oddness: Int
    let isVariable: Bool
    /// Whether its colour glyphs are pictures, and not layers of shapes.
    let hasColorBitmaps: Bool
    /// Its copyright and its licence.
    let notices: [String]

    /// One for each font in the file; none when it is not a font.
    static func all(inFile path: String) -> [FontDescription] {
        // HarfBuzz would wait for ever on a pipe.
        var status = stat()
        guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return [] }
        let file: OpaquePointer? = hb_blob_create_from_file(path)
        defer { hb_blob_destroy(file) }
        return (0..<min(hb_face_count(file), 256)).compactMap { index in
            let face: OpaquePointer? = hb_face_create(file, index)
            defer { hb_face_destroy(face) }
            return FontDescription(face, path: path)
        }
    }

    private init?(_ face: OpaquePointer?, path: String) {
        func name(_ entry: NameEntry) -> String? {
            var size: UInt32 = hb_ot_name_get_utf8(face, entry.rawValue, nil, nil, nil) + 1
            guard size > 1 else { return nil }
            var text = [CChar](repeating: 0, count: Int(size))
            hb_ot_name_get_utf8(face, entry.rawValue, nil, &size, &text)
            return String(validatingCString: &text)
        }
        guard let familyName = name(.typographicFamily) ?? name(.family) else { return nil }
        let font: OpaquePointer? = hb_font_create(face)
        defer { hb_font_destroy(font) }
        let statedWeight = Int(hb_style_get_value(font, HB_STYLE_TAG_WEIGHT))
        self.path = path
        family = FontFamily(familyName)
        // A few of Noto's bold fonts state the regular weight.
        weight = statedWeight == 400 && name(.style) == "Bold" ? 700 : statedWeight
        isItalic = hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0
        oddness = Int(abs(hb_style_get_value(font, HB_STYLE_TAG_WIDTH) - 100))
        isVariable = hb_ot_var_has_data(face) != 0
        hasColorBitmaps = hb_ot_color_has_png(face) != 0
        notices = [.copyright, .licence, .licenceURL].compactMap(name)
    }

    /// Entries of OpenType's `name` table.
    private enum NameEntry: UInt32 {
        case copyright = 0
        case family = 1
        case style = 2
        case licence = 13
        case licenceURL = 14
        case typographicFamily = 16
    }
}
