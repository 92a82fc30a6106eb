import CCairo
import Foundation

/// One font in a file. Its pattern is never changed, so threads can share it.
final class Face: Hashable, @unchecked Sendable {
    let path: String
    let pattern: OpaquePointer
    /// The main name first.
    let families: [String]
    /// From 100 to 900, as in CSS.
    let weight: Int
    let isColor: Bool
    /// False for a colour font of layered shapes, of which Cairo draws nothing before release 1.18.
    let canBeDrawn: Bool
    let isItalic: Bool
    /// Whether it is of the family that stands in for the system font.
    let isInter: Bool
    /// Whether it has every printable ASCII character, so that most text needs no search.
    let coversASCII: Bool
    /// Zero for a face of normal width.
    private let oddness: Int
    private let characters: OpaquePointer?

    private init(path: String, pattern: OpaquePointer) {
        FcPatternReference(pattern)
        self.path = path
        self.pattern = pattern
        families = Self.strings(FC_FAMILY, of: pattern)
        isInter = families.first.map { FontFamily($0).key } == FontFamily.inter.key
        func number(_ property: String, or fallback: Int32) -> Int32 {
            var value: Int32 = fallback
            FcPatternGetInteger(pattern, property, 0, &value)
            return value
        }
        weight = Int(FcWeightToOpenType(number(FC_WEIGHT, or: FC_WEIGHT_REGULAR)))
        isItalic = number(FC_SLANT, or: 0) != 0
        oddness = Int(abs(number(FC_WIDTH, or: FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL))
        isColor = Self.flag(FC_COLOR, of: pattern)
        canBeDrawn =
            !isColor || cairo_version() >= 11800 || FontDescription.all(inFile: path).contains(where: \.hasColorBitmaps)
        var set: OpaquePointer?
        FcPatternGetCharSet(pattern, FC_CHARSET, 0, &set)
        characters = set
        coversASCII = (0x20...0x7E).allSatisfy { FcCharSetHasChar(set, $0) != 0 }
    }

    deinit {
        FcPatternDestroy(pattern)
    }

    /// The fonts in a file, with a variable font as its named instances; none when it is not a font.
    static func all(inFile path: String) -> [Face] {
        guard let set = FcFontSetCreate() else { return [] }
        defer { FcFontSetDestroy(set) }
        FcFreeTypeQueryAll(path, UInt32.max, nil, nil, set)
        let patterns: [OpaquePointer] = (0..<Int(set.pointee.nfont)).compactMap { set.pointee.fonts[$0] }
        return patterns.filter { !flag(FC_VARIABLE, of: $0) }.map { Face(path: path, pattern: $0) }
    }

    /// The plainest face of that slant that is nearest to `weight`.
    static func best(of faces: [Face], weight: Int, isItalic: Bool = false) -> Face? {
        func distance(_ face: Face) -> (Int, Int, Int) {
            (face.isItalic == isItalic ? 0 : 1, face.oddness, abs(face.weight - weight))
        }
        return faces.min { distance($0) < distance($1) }
    }

    private static func strings(_ property: String, of pattern: OpaquePointer) -> [String] {
        var strings: [String] = []
        var string: UnsafeMutablePointer<FcChar8>?
        while FcPatternGetString(pattern, property, Int32(strings.count), &string) == FcResultMatch, let string {
            strings.append(String(cString: string))
        }
        return strings
    }

    static func flag(_ property: String, of pattern: OpaquePointer?) -> Bool {
        var value: FcBool = 0
        FcPatternGetBool(pattern, property, 0, &value)
        return value != 0
    }

    /// The PostScript name, then any full names.
    var names: [String] { Self.strings(FC_POSTSCRIPT_NAME, of: pattern) + Self.strings(FC_FULLNAME, of: pattern) }

    var hasOutlines: Bool { Self.flag(FC_OUTLINE, of: pattern) }

    /// False for a font of emoji, of icons or of another script alone.
    var hasLatinLetters: Bool { has("a") || has("A") }

    func has(_ character: Unicode.Scalar) -> Bool {
        FcCharSetHasChar(characters, character.value) != 0
    }

    func belongs(to family: String) -> Bool {
        families.contains { $0.lowercased() == family.lowercased() }
    }

    static func == (left: Face, right: Face) -> Bool { left === right }

    func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
