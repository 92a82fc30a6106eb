import LayoutshotDisplay

extension FontLibrary {
    /// Installed families that text may ask for by name.
    private static let namedFamilies: [String] = [defaultFamily, "Inter Display", "Noto Sans", "Noto Serif"]

    /// Every family that text may ask for.
    var familyNames: [String] {
        let own: [String] = ownFamilies.compactMap { $0[0].families.first }
        return own + Self.namedFamilies.filter { !own.contains($0) && installed.face(of: $0, weight: 400) != nil }
    }

    var emojiFace: Face? { ownFamilies.joined().first { $0.isColor && !$0.hasLatinLetters } ?? installed.emoji }

    /// Nil when the font names nothing, or a family that is not here.
    func namedFace(for font: TextBlock.Font) throws -> Face? {
        if let location = font.face { return try faces(inFile: location.path).dropFirst(location.index).first }
        guard let family = font.family else { return nil }
        let own: [Face] = ownFamilies.joined().filter { $0.belongs(to: family) }
        guard own.isEmpty else { return Face.best(of: own, weight: font.weight, isItalic: font.isItalic) }
        let known: String? = Self.namedFamilies.first { $0.lowercased() == family.lowercased() }
        return known.flatMap { installed.face(of: $0, weight: font.weight, isItalic: font.isItalic) }
    }

    /// Inter, from the scene's own files if it is among them.
    func systemFace(for font: TextBlock.Font) -> Face? {
        Face.best(of: ownFamilies.first { $0[0].isInter } ?? [], weight: font.weight, isItalic: font.isItalic)
            ?? installed.face(of: Self.defaultFamily, weight: font.weight, isItalic: font.isItalic)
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
