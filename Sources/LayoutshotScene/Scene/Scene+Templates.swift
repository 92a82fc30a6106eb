import LayoutshotLayout

extension Scene {
    var knownFields: KnownFields { KnownFields(sections: sections, formerFields: formerFields) }

    var templateLibrary: TemplateLibrary { TemplateLibrary(own: templates, os: os) }

    /// Every image file that a template can name with the stored records' fields, sorted. Closures are not called.
    package func imageNames() -> [String] {
        let roots: [Template] = Array(templates.values) + sections.compactMap(\.cell)
        // The ready-made templates show the field `image`.
        var patterns: Set<[FieldText.Part]> = [FieldText("{image}").parts]
        for node in roots.flatMap({ $0.nodes ?? [] }) {
            guard case .image(let light, let dark) = node.content else { continue }
            patterns.formUnion([light, dark].compactMap { $0?.parts })
        }
        let records: [Record] = [Record()] + sections.flatMap { [$0.record] + $0.items.distinctRecords }
        var names: Set<String> = Set(ownSymbols.imageNames)
        for path in patterns.map(FieldText.init(parts:)) {
            for record in path.fields.isEmpty ? [Record()] : records {
                if let name = path.filledUnlessEmpty(by: { record[$0] ?? "" }) { names.insert(name) }
            }
        }
        return names.filter { !Artwork.isArt($0) }.sorted()
    }
}
