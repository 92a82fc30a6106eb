import LayoutshotDisplay

extension FontLibrary {
    /// Installed families that text may ask for by name.
    private static let namedFamilies: [String] = [defaultFamily, "Inter Display", "Noto Sans", "Noto Serif"]

    /// Every family that text may ask for.
    var familyNames: [String] {
        let own: [String] = ownFamilies.compactMap { $0[0].families.first }
        return own
            + Self.namedFamilies.filter { family in
                !own.contains(family)
                    && [pinned, installed].contains { $0?.description(of: family, weight: 400) != nil }
            }
    }

    var emojiFace: Face? { ownFamilies.joined().first { $0.isColor && !$0.hasLatinLetters } ?? find(\.emoji) }

    /// Nil when the font names nothing, or a family that is not here.
    func namedFace(for font: TextBlock.Font) throws -> Face? {
        if let location = font.face { return try faces(inFile: location.path).dropFirst(location.index).first }
        guard let family = font.family else { return nil }
        let own: [Face] = ownFamilies.joined().filter { $0.belongs(to: family) }
        guard own.isEmpty else { return Face.best(of: own, weight: font.weight, isItalic: font.isItalic) }
        let known: String? = Self.namedFamilies.first { $0.lowercased() == family.lowercased() }
        return known.flatMap { name in find { $0.face(of: name, weight: font.weight, isItalic: font.isItalic) } }
    }

    /// Inter, from the scene's own files if it is among them.
    func systemFace(for font: TextBlock.Font) -> Face? {
        Face.best(of: ownFamilies.first { $0[0].isInter } ?? [], weight: font.weight, isItalic: font.isItalic)
            ?? find { $0.face(of: Self.defaultFamily, weight: font.weight, isItalic: font.isItalic) }
    }

    /// Why text that is set in `face` would be missing here, or differ on another machine.
    func problem(with face: Face) -> FontProblem? {
        if !face.canBeDrawn { return .undrawableColorFont(path: face.path) }
        return isMissingFromPins(face) ? .unpinnedFamily(face.families.first ?? "") : nil
    }

    /// Nil unless `face` is one of the scene's own, and plainly lighter or heavier than was asked for.
    ///
    /// The regular weight is what text has when nobody asked, so a display font that comes only in bold may serve for it.
    func missingWeight(of font: TextBlock.Font, in face: Face) -> FontProblem? {
        guard font.face == nil, font.weight != 400, abs(face.weight - font.weight) >= 200,
            ownFamilies.joined().contains(face)
        else { return nil }
        return .missingWeight(family: face.families.first ?? "", weight: font.weight, nearest: face.weight)
    }

    func defaultFace(for font: TextBlock.Font) throws -> Face {
        let own: Face? = Face.best(of: ownDefault, weight: font.weight, isItalic: font.isItalic)
        guard let face = (font.design == .scene ? own : nil) ?? systemFace(for: font) ?? own else {
            throw DrawingError(
                "the font Inter is not installed",
                hint: "install the package fonts-inter, or list font files under `fonts` in the scene",
                isEnvironmental: true)
        }
        return face
    }
}
