import Foundation
import LayoutshotDisplay

/// The faces that one block of text needs. Each character comes from the first that has it.
struct FontChain {
    private(set) var faces: [Face]
    /// What to report if Pango, which can also build a character from parts, finds no glyph either.
    private(set) var missingGlyphs: FontProblem?
    private(set) var unknownFamily: FontProblem?

    /// Installed families that text may ask for by name.
    private static let namedFamilies: [String] = [
        FontLibrary.defaultFamily, "Inter Display", "Noto Sans", "Noto Serif",
    ]

    init(for text: TextBlock, in library: FontLibrary) throws {
        let weight: Int = text.font.weight
        if let named = text.font.family.flatMap({ Self.face(of: $0, weight: weight, in: library) }) {
            faces = [named]
        } else {
            faces = [try Self.defaultFace(weight: weight, in: library)]
            unknownFamily = text.font.family.map { .unknownFamily($0, available: Self.families(in: library)) }
        }
        var missing: [Unicode.Scalar] = []
        // The ellipsis may be needed at any width.
        for character in (text.string + "…").unicodeScalars where !missing.contains(character) {
            if !cover(character, of: text, from: library) { missing.append(character) }
            // Each search can open every installed font, and a message has no room for more.
            if missing.count == 64 { break }
        }
        guard !missing.isEmpty else { return }
        missingGlyphs = .missingGlyphs(
            String(String.UnicodeScalarView(missing)),
            package: missing.lazy.compactMap(library.installed.missingPackage).first)
    }

    /// Adds a face for `character` if it needs one. False when none has it.
    private mutating func cover(_ character: Unicode.Scalar, of text: TextBlock, from library: FontLibrary) -> Bool {
        let weight: Int = text.font.weight
        if character.asksForEmoji, !faces.contains(where: \.isColor) {
            let own: Face? = library.ownFamilies.joined().first(where: \.isColor)
            if let emoji = own ?? library.installed.emoji { faces.append(emoji) }
        }
        if faces.contains(where: { $0.has(character) }) || character.needsNoGlyph { return true }
        let preferred: [Face?] =
            library.ownFamilies.map { Face.best(of: $0, weight: weight) }
            + [library.installed.face(of: FontLibrary.defaultFamily, weight: weight)]
        let found: Face? =
            preferred.compactMap { $0 }.first { $0.has(character) }
            ?? library.installed.fallback(for: character, in: text)
        if let found { faces.append(found) }
        return found != nil
    }

    private static func face(of family: String, weight: Int, in library: FontLibrary) -> Face? {
        let own: [Face] = library.ownFamilies.joined().filter { $0.belongs(to: family) }
        guard own.isEmpty else { return Face.best(of: own, weight: weight) }
        let known: String? = namedFamilies.first { $0.lowercased() == family.lowercased() }
        return known.flatMap { library.installed.face(of: $0, weight: weight) }
    }

    private static func defaultFace(weight: Int, in library: FontLibrary) throws -> Face {
        let own: Face? = library.ownFamilies.first.flatMap { Face.best(of: $0, weight: weight) }
        guard let face = own ?? library.installed.face(of: FontLibrary.defaultFamily, weight: weight) else {
            throw DrawingError(
                "the font Inter is not installed",
                hint: "install the package fonts-inter, or list font files under `fonts` in the scene",
                isEnvironmental: true)
        }
        return face
    }

    private static func families(in library: FontLibrary) -> [String] {
        let own: [String] = library.ownFamilies.compactMap { $0[0].families.first }
        return own + namedFamilies.filter { !own.contains($0) && library.installed.face(of: $0, weight: 400) != nil }
    }
}

extension Unicode.Scalar {
    fileprivate var asksForEmoji: Bool {
        value > 0x2000 && (value == 0xFE0F || value == 0x20E3 || properties.isEmojiPresentation)
    }

    fileprivate var needsNoGlyph: Bool {
        properties.isWhitespace || properties.isDefaultIgnorableCodePoint
    }
}
