extension Template {
    /// Every field that a ready-made template shows or tests.
    package static let readyMadeFields: [String] = {
        let nodes: [Template] = ReadyMade.templates(for: .v26).values.flatMap { $0.nodes ?? [] }
        let tested: [String] = nodes.flatMap(\.properties).compactMap {
            if case .condition(let field, _, _) = $0 { field } else { nil }
        }
        return Set(nodes.flatMap(\.fieldTexts).flatMap(\.fields) + tested).sorted()
    }()
}
