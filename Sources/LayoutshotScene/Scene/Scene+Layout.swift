import Foundation
import LayoutshotLayout

extension Scene {
    /// The container and the traits that the scene's settings come to.
    package var variant: SceneLayout.Variant {
        let bars = Bars(of: self)
        let version: Int = os == .v26 ? 26 : 18
        // Layout works left to right and is mirrored afterwards, so the physical sides are swapped beforehand.
        var container = Container(
            size: bars.size, safeArea: direction == .rightToLeft ? bars.safeArea.mirrored : bars.safeArea,
            contentInset: contentInset,
            layoutMargins: layoutMargins ?? Container.systemMargins(width: bars.size.width, systemVersion: version))
        container.readableWidth = readableWidth ?? container.readableWidth
        container.collapsingTopInset = bars.collapsingHeight
        container.topUnderlap = chrome?.contentUnderBars == true ? bars.safeArea.top : 0
        let (horizontal, vertical) = device.sizeClasses(in: orientation)
        let traits = Traits(
            scale: device.scale, idiom: device.idiom, horizontalSizeClass: horizontal, verticalSizeClass: vertical,
            textSize: textSize, direction: direction, isDark: appearance == .dark, systemVersion: version)
        return SceneLayout.Variant(device: device, orientation: orientation, container: container, traits: traits)
    }

    /// The scene's layout with the sections' own layouts worked in.
    package func makeLayout(for variant: SceneLayout.Variant) throws -> any Layout {
        let own: [Section.OwnLayout?] = sections.map(\.layout)
        switch layout {
        case .compositional(let shared):
            var layout: CompositionalLayout = shared
            layout.sectionProvider = { index, environment in
                guard own.indices.contains(index), case .compositional(let make) = own[index] else {
                    let section: SectionLayout? = try shared.sectionProvider(index, environment)
                    guard section == nil, sections.indices.contains(index), sections[index].items.count > 0 else {
                        return section
                    }
                    throw ValueCheck(span: sections[index].span, section: index).sectionWithoutLayout
                }
                return try make(environment)
            }
            return layout
        case .flow(let shared):
            var layout: FlowLayout = shared
            layout.sectionProvider = { index, environment in
                guard own.indices.contains(index), case .flow(let make) = own[index] else {
                    return try shared.sectionProvider?(index, environment)
                }
                return try make(environment)
            }
            return layout
        case .custom(let make):
            return try make(variant)
        }
    }

    /// The scene with its sections cut or padded to a layout's own counts, unless it keeps its own.
    package func taking(itemCounts: [Int]?) throws -> Scene {
        guard let itemCounts, !keepsItemCounts else { return self }
        guard itemCounts.count <= LayoutLimits.sections else {
            throw LayoutshotError(
                .limit, "there are \(itemCounts.count) sections", hint: "the limit is \(LayoutLimits.sections)")
        }
        var copy: Scene = self
        copy.replaceSections(
            with: itemCounts.enumerated().map { index, count in
                var section: Section = index < sections.count ? sections[index] : Section(items: 0)
                if section.items.count != count { section.items = Items(cycle: section.items.pattern, count: count) }
                return section
            })
        return copy
    }

    /// What lies behind the content when the scene does not say: a list's colour reaches under the bars.
    func defaultBackground() throws -> Color {
        let variant: SceneLayout.Variant = variant
        guard case .compositional = layout, let composed = try makeLayout(for: variant) as? CompositionalLayout else {
            return .systemBackground
        }
        let room: CGRect = CGRect(origin: .zero, size: variant.container.size).shrunk(
            by: variant.container.safeArea.only(.horizontal))
        let environment = LayoutEnvironment(containerSize: room.size, traits: variant.traits)
        var first: ListLayout?
        for index in sections.indices {
            guard case .list(let list) = try composed.sectionProvider(index, environment)?.body else {
                return .systemBackground
            }
            first = first ?? list
        }
        return first.map { $0.backgroundColor ?? $0.style.ground } ?? .systemBackground
    }
}
