import Foundation

extension SnapshotMatrix {
    func variants(of scene: Scene) throws -> [Scene] {
        let axes = Variants(
            devices: devices ?? [], orientations: orientations ?? [], appearances: appearances ?? [],
            directions: directions ?? [], textSizes: textSizes ?? [], locales: locales ?? [])
        let scenes: [Scene] = try axes.apply(to: scene)
        try RunLimits.checkPictureCount(scenes.count, offsets?.count ?? 1, sectionOffsets?.count ?? 1)
        return scenes
    }

    /// What is checked in one variant.
    ///
    /// - Parameters:
    ///   - laidOut: The variant.
    ///   - isAlone: Whether the scene has no other matrix. Beside others, one of animations adds no stills unasked.
    func subjects(on laidOut: LaidOutScene, isAlone: Bool) throws -> [SnapshotPlan.Subject] {
        let films: [SnapshotPlan.Subject] = try (animations ?? []).map { name in
            _ = try timeline(named: name, in: laidOut.scene)
            return .animation(name)
        }
        let namesPositions: Bool = offsets != nil || sectionOffsets != nil || crossOffsets != nil || overscrolls != nil
        guard isAlone || animations == nil || namesPositions else { return films }
        var stills: [SnapshotPlan.Subject] = []
        for sideways in sectionOffsets ?? [[:]] {
            for offset in offsets ?? [.top, .bottom] {
                let found: [NamedPosition] = try positions(at: offset, sideways, on: laidOut)
                if offsets == nil, offset == .bottom, found.allSatisfy({ $0.position.offset <= $0.overscroll }) {
                    continue
                }
                stills += found.map { .still($0, offset, sideways) }
                try RunLimits.checkPictureCount(stills.count)
            }
        }
        return stills + films
    }

    func positions(at offset: Offset, _ sideways: [String: SectionOffset], on laidOut: LaidOutScene) throws
        -> [NamedPosition]
    {
        let pairs: [(section: String, offset: SectionOffset)] = sideways.sorted { $0.key < $1.key }.map { ($0, $1) }
        // This pass only gives a wrong section offset its own place.
        if !pairs.isEmpty {
            _ = try laidOut.positions(offsets: [], sectionOffsets: pairs, span: span(of: "sectionOffsets"))
        }
        let resting: [NamedPosition] = try laidOut.positions(
            offsets: [offset], sectionOffsets: pairs, span: keySpans["offsets"] ?? span(of: "sectionOffsets"))
        return try laidOut.pulled(
            laidOut.scrolled(resting, across: crossOffsets ?? [], span: span(of: "crossOffsets")),
            by: overscrolls ?? [], span: span(of: "overscrolls"))
    }

    /// The device, the offset as written, then whatever differs from the format's defaults.
    func name(of subject: SnapshotPlan.Subject, in variant: Scene) -> String {
        var parts: [String] = [variant.device.name]
        switch subject {
        case .still(let position, _, _):
            parts += [position.name] + position.sectionNames.map { "\($0.section)=\($0.offset)" }
        case .animation(let name): parts.append("animation-\(name)")
        }
        let usual = Scene()
        parts += VariantAxis.allCases.filter { $0 != .device && $0.value(in: variant) != $0.value(in: usual) }.map {
            $0.value(in: variant)
        }
        if let scale, scale != variant.device.scale, !checksOnlyFrames { parts.append("\(scale.text)x") }
        return FileNameLimit.fitting(parts.map(FilePaths.safeName).joined(separator: "_"), reserving: ".png".count)
    }
}
