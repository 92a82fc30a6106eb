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
    /// Zero for an upright face of normal width.
    private let oddness: Int
    private let characters: OpaquePointer?

    private init(path: String, pattern: OpaquePointer) {
        FcPatternReference(pattern)
        self.path = path
        self.pattern = pattern
        var names: [String] = []
        var name: UnsafeMutablePointer<FcChar8>?
        while FcPatternGetString(pattern, FC_FAMILY, Int32(names.count), &name) == FcResultMatch, let name {
            names.append(String(cString: name))
        }
        families = names
        func number(_ property: String, or fallback: Int32) -> Int32 {
            var value: Int32 = fallback
            FcPatternGetInteger(pattern, property, 0, &value)
            return value
        }
        weight = Int(FcWeightToOpenType(number(FC_WEIGHT, or: FC_WEIGHT_REGULAR)))
        oddness = Int(number(FC_SLANT, or: 0) + abs(number(FC_WIDTH, or: FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL))
        isColor = Self.flag(FC_COLOR, of: pattern)
        var set: OpaquePointer?
        FcPatternGetCharSet(pattern, FC_CHARSET, 0, &set)
        characters = set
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

    /// The plainest face that is nearest to `weight`.
    static func best(of faces: [Face], weight: Int) -> Face? {
        faces.min { ($0.oddness, abs($0.weight - weight)) < ($1.oddness, abs($1.weight - weight)) }
    }

    static func flag(_ property: String, of pattern: OpaquePointer?) -> Bool {
        var value: FcBool = 0
        FcPatternGetBool(pattern, property, 0, &value)
        return value != 0
    }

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
