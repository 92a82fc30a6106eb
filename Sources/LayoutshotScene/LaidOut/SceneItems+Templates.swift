import LayoutshotLayout

/// Where an element's template comes from.
enum TemplateChoice: Hashable {
    case named(String)
    /// The `cell` of the section at an index.
    case sectionCell(Int)
}

extension SceneItems {
    /// Nil when the element gets a placeholder.
    func choice(for element: LayoutElement, record: Record) -> TemplateChoice? {
        if let name = element.template { return .named(name) }
        if element.id.category == .cell {
            if let name = record.cell { return .named(name) }
            if element.list?.isHeaderCell == true { return .named("listHeader") }
            if section(of: element)?.cell != nil { return .sectionCell(element.id.section) }
        }
        if scene.templates[element.id.kind] != nil { return .named(element.id.kind) }
        guard element.list != nil else { return nil }
        switch element.role {
        case .cell: return .named("listRow")
        case .header: return .named("listHeader")
        case .footer: return .named("listFooter")
        default: return nil
        }
    }

    func template(_ choice: TemplateChoice) -> Template {
        switch choice {
        case .named(let name): Template(.named(FieldText(verbatim: name)), span: scene.span)
        case .sectionCell(let section): scene.sections[section].cell ?? .box
        }
    }
}
