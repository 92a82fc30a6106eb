import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Where an element's template comes from.
enum TemplateChoice: Hashable {
    case named(String)
    /// The `cell` of the section at an index.
    case sectionCell(Int)
}

/// Sizes and draws elements from a scene's templates, and as placeholders where there is none.
///
/// It keeps sizes and looks for good, since a laid-out scene's records never change.
package final class TemplateCellRenderer: CellRenderer {
    private struct LookKey: Hashable {
        let id: ElementID
        let item: Int?
        let template: String?
        let list: ListDetails?
        let size: CGSize
        let snappedSize: CGSize
        let state: ElementState

        init(_ element: LayoutElement, snappedSize: CGSize, state: ElementState) {
            id = element.id
            item = element.contentItem
            template = element.template
            list = element.list
            size = element.frame.size
            self.snappedSize = snappedSize
            self.state = state
        }
    }

    let items: SceneItems
    let setting: TemplateSetting
    /// For each template, the fields that have been seen to matter to its size.
    var sizingFields: [TemplateChoice: [String]] = [:]
    var sizes: RecentValues<SizeKey, CGSize?> = .init(capacity: 100_000)
    /// For each axis, the sections in which a cell with a preferred length has been asked for it.
    var sectionsThatAsked: PerAxis<Set<Int>> = .init { _ in [] }
    private var listSettings: [ListMetrics: TemplateSetting] = [:]
    let measurements: MeasurementCache
    private let drawsWireframes: Bool
    private var looks: RecentValues<LookKey, ElementLook> = .init(capacity: 2_000)
    private var knownNodes: RecentValues<LookKey, [ViewRecord]> = .init(capacity: 2_000)

    /// - Parameter drawsWireframes: Whether every element is an outline with its name, whatever its template.
    package init(
        items: SceneItems, setting: TemplateSetting, measurements: MeasurementCache, drawsWireframes: Bool = false
    ) {
        self.items = items
        self.setting = setting
        self.measurements = measurements
        self.drawsWireframes = drawsWireframes
    }

    package func look(of element: LayoutElement, size: CGSize, state: ElementState) throws -> ElementLook {
        let key = LookKey(element, snappedSize: size, state: state)
        if let known = looks.value(for: key) { return known }
        let look: ElementLook = try draw(element, key: key)
        looks.store(look, for: key)
        return look
    }

    /// The nodes of an element's template; none for a placeholder.
    package func nodes(of element: LayoutElement, state: ElementState) throws -> [ViewRecord] {
        let key = LookKey(element, snappedSize: element.frame.size, state: state)
        if let known = knownNodes.value(for: key) { return known }
        let content: ElementContent = items.content(of: element, state: state)
        guard let choice = choice(for: element, record: content.record) else { return [] }
        let nodes: [ViewRecord] = try NodeRecorder.records(
            of: template(choice), by: Resolver(content, in: setting(for: element), measurements: measurements),
            size: element.frame.size)
        knownNodes.store(nodes, for: key)
        return nodes
    }

    func fitter(isSelfSizing: Bool = false) -> Fitter {
        Fitter(measurements: measurements, grid: PixelGrid(scale: setting.traits.scale), isSelfSizing: isSelfSizing)
    }

    /// The setting in which the ready-made rows, headers and footers are those of the element's list.
    func setting(for element: LayoutElement) -> TemplateSetting {
        guard let metrics = element.list?.metrics else { return setting }
        if let known = listSettings[metrics] { return known }
        var own: TemplateSetting = setting
        own.library.readyMade = ReadyMade(list: metrics).templates
        listSettings[metrics] = own
        return own
    }

    /// Nil when the element gets a placeholder.
    func choice(for element: LayoutElement, record: Record) -> TemplateChoice? {
        if let name = element.template { return .named(name) }
        if element.id.category == .cell {
            if let name = record.cell { return .named(name) }
            if element.list?.isHeaderCell == true { return .named("listHeader") }
            if items.section(of: element)?.cell != nil { return .sectionCell(element.id.section) }
        }
        if setting.library.own[element.id.kind] != nil { return .named(element.id.kind) }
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
        case .named(let name): Template(.named(FieldText(verbatim: name)), span: setting.span)
        case .sectionCell(let section): items.sections[section].cell ?? .box
        }
    }

    private func draw(_ element: LayoutElement, key: LookKey) throws -> ElementLook {
        let content: ElementContent = items.content(of: element, state: key.state)
        let choice: TemplateChoice? = choice(for: element, record: content.record)
        if choice == nil { warnOfTemplate(namedNearly: element.id.kind) }
        guard key.size.width > 0, key.size.height > 0 else {
            return ElementLook(drawing: Drawing([]), isPlaceholder: choice == nil)
        }
        let placeholder = Placeholder(element: element, content: content, size: key.size, setting: setting)
        var painter = Painter(
            fitter: fitter(), size: key.size, snappedSize: key.snappedSize, grid: PixelGrid(scale: setting.scale),
            isMirrored: setting.traits.direction == .rightToLeft)
        func paint(_ template: Template, around inside: [Command] = []) throws -> [Command] {
            guard
                let root = try Resolver(content, in: setting(for: element), measurements: measurements).node(
                    for: template)
            else { return inside }
            return try painter.paint(root, in: CGRect(origin: .zero, size: key.size), around: inside)
        }
        var commands: [Command] = try paint(
            drawsWireframes ? placeholder.wireframe : choice.map(template) ?? placeholder.template)
        if !drawsWireframes, let backing = element.list?.backing(for: element.role) {
            commands = try paint(backing, around: commands)
        }
        return ElementLook(drawing: Drawing(commands), texts: painter.texts, isPlaceholder: choice == nil)
    }

    private func warnOfTemplate(namedNearly kind: String) {
        let templates: [String: Template] = setting.library.own
        guard let name = templates.keys.filter({ $0.lowercased() == kind.lowercased() }).min() else { return }
        setting.log.add(
            Diagnostic(
                .warning, .noEffect, "the template '\(name)' is not used for the kind '\(kind)', whose case differs",
                hint: "rename it '\(kind)'", span: templates[name]?.span))
    }
}
