import Foundation
import LayoutshotDisplay

/// The faces that one run of text needs. Each character comes from the first that has it.
struct FontChain {
    private(set) var faces: [Face]
    /// The face among them that is fitted to the system font's sizes.
    private(set) var standIn: Face?
    /// What to report if Pango, which can also build a character from parts, finds no glyph either.
    private(set) var missingGlyphs: FontProblem?
    /// What to report of the faces themselves.
    private(set) var problem: FontProblem?
    private let font: TextBlock.Font

    /// One chain for each of `text.styledRuns`.
    static func all(for text: TextBlock, in library: FontLibrary) throws -> [FontChain] {
        try text.styledRuns.map { try FontChain(for: $0, of: text, in: library) }
    }

    private init(for run: TextBlock.Run, of text: TextBlock, in library: FontLibrary) throws {
        font = run.style.font
        if let named = try library.namedFace(for: font) {
            faces = [named]
        } else {
            faces = [try library.defaultFace(for: font)]
            standIn = faces[0].isInter ? faces[0] : nil
            problem = font.family.map { .unknownFamily($0, available: library.familyNames) }
        }
        var missing: [Unicode.Scalar] = []
        let isCovered: Bool = run.style.attachment != nil || (faces[0].coversASCII && run.string.isPrintableASCII)
        // The ellipsis may be needed at any width.
        let shown: String = (isCovered ? "" : run.string) + "…"
        for character in shown.unicodeScalars where !missing.contains(character) {
            if !cover(character, of: text, from: library) { missing.append(character) }
            // Each search can open every installed font, and a message has no room for more.
            if missing.count == 64 { break }
        }
        // An emoji font also has digits and a space, which must come from any other font first.
        faces = [faces[0]] + faces.dropFirst().filter { !$0.isColor } + faces.dropFirst().filter(\.isColor)
        problem =
            problem ?? faces.lazy.compactMap(library.problem).first ?? library.missingWeight(of: font, in: faces[0])
        guard !missing.isEmpty else { return }
        missingGlyphs = .missingGlyphs(
            String(String.UnicodeScalarView(missing)),
            package: missing.lazy.compactMap(library.installed.missingPackage).first)
    }

    /// The face that shows `character`; nil for an emoji, and for what no face has.
    func face(for character: Character) -> Face? {
        let scalars: Character.UnicodeScalarView = character.unicodeScalars
        guard let base = scalars.first, !scalars.contains(where: \.asksForEmoji) else { return nil }
        return faces.first { $0.has(base) }
    }

    /// Adds a face for `character` if it needs one. False when none has it.
    private mutating func cover(_ character: Unicode.Scalar, of text: TextBlock, from library: FontLibrary) -> Bool {
        if character.asksForEmoji {
            if !faces.contains(where: \.isColor), let emoji = library.emojiFace { faces.append(emoji) }
            if faces.contains(where: { $0.has(character) }) { return true }
        }
        if faces[0].has(character) || faces.contains(where: { !$0.isColor && $0.has(character) }) { return true }
        if character.needsNoGlyph { return true }
        let own: [Face] = library.ownFamilies.compactMap { Face.best(of: $0, weight: font.weight) }
        let system: Face? = library.systemFace(for: font)
        let installed: () -> Face? = { [font] in
            library.find { $0.fallback(for: character, weight: font.weight, in: text) }
        }
        var found: Face? = own.first { !$0.isColor && !$0.isInter && $0.has(character) }
        if found == nil, let system, system.has(character) {
            found = system
            standIn = standIn ?? system
        }
        found = found ?? installed()
        if found?.isColor != false { found = own.first { $0.has(character) } ?? found }
        if let found, !faces.contains(found) { faces.append(found) }
        return found != nil
    }
}

extension String {
    var isPrintableASCII: Bool {
        var copy: String = self
        return copy.withUTF8 { bytes in
            // Users' tests are debug builds, in which a plain loop is many times faster than `allSatisfy`.
            var place: Int = 0
            while place < bytes.count, bytes[place] >= 0x20, bytes[place] < 0x7F { place += 1 }
            return place == bytes.count
        }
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
