/// Keeps the Pango objects of one thread at a time.
final class Typesetter: @unchecked Sendable {
    private struct Key: Hashable {
        let faces: [Face]
        let language: String
        let isRightToLeft: Bool
    }

    private var shapers: [Key: Shaper] = [:]

    deinit {
        GlyphLock.holding { shapers = [:] }
    }

    func shaper(for faces: [Face], language: String = "en", isRightToLeft: Bool = false) -> Shaper {
        let key = Key(faces: faces, language: language, isRightToLeft: isRightToLeft)
        if let kept = shapers[key] { return kept }
        if shapers.count >= 64 { shapers = [:] }
        let made = Shaper(faces: key.faces, language: key.language, isRightToLeft: key.isRightToLeft)
        shapers[key] = made
        return made
    }
}
