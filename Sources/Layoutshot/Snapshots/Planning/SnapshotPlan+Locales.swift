import LayoutshotCairo

extension DiagnosticRule {
    static let sameLocale: Self = .init("same-locale")
}

extension SnapshotPlan {
    /// The snapshots of each locale that are drawn to tell whether the locales differ.
    private static let localeSampleCount: Int = 16

    /// Warns of locales whose snapshots are those of another. In a scene with no translations, listing several
    /// easily seems to check more than it does.
    func warnOfIdleLocales(in matrix: SnapshotMatrix, at index: Int) {
        guard matrix.locales?.count ?? 0 > 1 else { return }
        let checksums = PictureChecksums(renderer: resources.renderer)
        let byLocale: [[Entry]] = entries.filter { $0.take.matrixIndex == index }.grouped(by: \.take.scene.locale)
        // A snapshot that cannot be drawn is reported when it is checked.
        let looks: [(locale: String, look: [String])] = byLocale.compactMap { entries in
            let samples: ArraySlice<Entry> = entries.prefix(Self.localeSampleCount)
            return (try? samples.map { try look(of: $0, checksums: checksums) }).map {
                (entries[0].take.scene.locale, $0)
            }
        }
        for alike in looks.grouped(by: \.look) where alike.count > 1 {
            log.add(
                Diagnostic(
                    .warning, .sameLocale,
                    "the locales \(alike.map(\.locale).joined(separator: ", ")) give the same snapshots",
                    hint: "give the scene 'strings' or texts by language tag, and 'direction: auto' to mirror it",
                    span: matrix.span(of: "locales")))
        }
    }

    /// An animation is judged by the screen at rest.
    private func look(of entry: Entry, checksums: PictureChecksums) throws -> String {
        let laidOut: LaidOutScene = try resources.layOut(entry.take.scene, scale: entry.take.matrix.scale)
        var position = ScrollPosition()
        if case .still(let named, _, _) = entry.subject { position = named.position }
        let screen: Screen = try laidOut.screen(at: position)
        let frames: String = FramesFile(screens: [ScreenRecord(screen)]).body
        return entry.checksPixels
            ? frames + (try checksums.checksum(of: laidOut.displayList(of: screen)).description) : frames
    }
}
