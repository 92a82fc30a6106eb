import LayoutshotLayout

extension Scene {
    var knownFields: KnownFields { KnownFields(sections: sections, formerFields: formerFields) }

    var templateLibrary: TemplateLibrary { TemplateLibrary(own: templates, os: os) }

    /// Every image file that a template can name with the stored records' fields, sorted. Closures are not called.
    package func imageNames() -> [String] {
        let roots: [Template] = Array(templates.values) + sections.compactMap(\.cell) + overlays.map(\.template)
        // The ready-made templates show the field `image`.
        var patterns: Set<[FieldText.Part]> = [FieldText("{image}").parts]
        for node in roots.flatMap({ $0.nodes ?? [] }) {
            guard case .image(let light, let dark) = node.content else { continue }
            patterns.formUnion([light, dark].compactMap { $0?.parts })
        }
        let records: [Record] = [Record()] + sections.flatMap { [$0.record] + $0.items.distinctRecords }
        var names: Set<String> = Set(ownSymbols.imageNames)
        for path in patterns.map({ FieldText(parts: $0) }) {
            for record in path.fields.isEmpty ? [Record()] : records {
                if let name = path.filledUnlessEmpty(by: { record[$0] ?? "" }) { names.insert(name) }
            }
        }
        return names.filter { !Artwork.isArt($0) }.sorted()
    }

    /// The image files that the scene's own templates show, each with where it is named. Closures are not called.
    package func imageUses() -> [(name: String, span: SourceSpan?)] {
        var uses: [(name: String, span: SourceSpan?)] = []
        func add(_ nodes: [Template], records: [Record]) {
            for node in nodes {
                guard case .image(let light, let dark) = node.content else { continue }
                for path in [light, dark].compactMap(\.self) {
                    uses += Self.names(of: path, in: records).map { ($0, path.span ?? node.span) }
                }
            }
        }
        for section in sections where section.items.count > 0 {
            add(
                nodes(reachedFrom: section.cell ?? "cell"),
                records: section.items.distinctRecords.filter { $0.cell == nil })
        }
        for overlay in overlays { add(overlay.template.nodes ?? [], records: []) }
        for name in templates.keys.sorted() { add(templates[name]?.nodes ?? [], records: []) }
        return uses
    }

    private static func names(of path: FieldText, in records: [Record]) -> [String] {
        let complete: [Record] = records.filter { record in path.fields.allSatisfy { record[$0] != nil } }
        return (path.fields.isEmpty ? [Record()] : complete)
            .compactMap { record in path.filledUnlessEmpty { record[$0] ?? "" } }.filter { !Artwork.isArt($0) }
    }

    /// The nodes of `root`, and of the scene's own templates that it names.
    private func nodes(reachedFrom root: Template) -> [Template] {
        var found: [Template] = []
        var visited: Set<String> = []
        var waiting: [Template] = [root]
        while let next = waiting.popLast() {
            for node in next.nodes ?? [] {
                found.append(node)
                guard case .named(let pattern) = node.content, pattern.fields.isEmpty else { continue }
                let name: String = pattern.filled { $0 }
                if let own = templates[name], visited.insert(name).inserted { waiting.append(own) }
            }
        }
        return found
    }
}
