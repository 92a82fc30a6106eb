import LayoutshotUIKit

/// A case's views, built, measured and laid out.
@MainActor
final class ViewTree {
    private(set) var root: UIView = .init()
    private let recorded: ViewCase
    private var items: [String: AnyObject] = [:]
    /// Controllers and data sources, which views hold weakly.
    var kept: [AnyObject] = []

    init(_ recorded: ViewCase) throws {
        self.recorded = recorded
        root = try build(recorded.root, in: nil)
        NSLayoutConstraint.activate(try (recorded.constraints ?? []).map(constraint))
        if let measure = recorded.measure { root.frame.size = try size(by: measure) }
        root.layoutIfNeeded()
    }

    var targetSize: CGSize? { recorded.measure?.targetSize.map(CGSize.init) }

    func frame(of id: String) -> CGRect? {
        if let item = items[id] { return (item as? UIView)?.frame ?? (item as? UILayoutGuide)?.layoutFrame }
        return id.split(separator: ".").last.flatMap { part(String($0), of: recorded.root) }.map {
            $0.convert($0.bounds, to: root)
        }
    }

    private func build(_ description: ViewDescription, in parent: UIView?) throws -> UIView {
        let view: UIView
        if description.role == "contentView", let cell = parent as? UICollectionViewCell {
            view = cell.contentView
        } else {
            view = try makeView(description)
            if let frame = description.frame {
                view.frame = CGRect(origin: .init(x: frame[0], y: frame[1]), size: .init(Array(frame[2...])))
            }
            view.translatesAutoresizingMaskIntoConstraints = parent == nil || description.frame != nil
            parent?.addSubview(view)
        }
        items[description.id] = view
        configure(view, as: description)
        for child in description.arrangedSubviews ?? [] {
            let arranged: UIView = try build(child, in: view)
            (view as? UIStackView)?.addArrangedSubview(arranged)
            guard let spacing = child.customSpacingAfter else { continue }
            (view as? UIStackView)?.setCustomSpacing(spacing.points ?? UIStackView.spacingUseSystem, after: arranged)
        }
        for child in description.subviews ?? [] {
            if child.class == "UILayoutGuide" {
                let guide = UILayoutGuide()
                view.addLayoutGuide(guide)
                items[child.id] = guide
            } else {
                _ = try build(child, in: view)
            }
        }
        return view
    }

    private func configure(_ view: UIView, as description: ViewDescription) {
        // A controller is the only public way to give a view a safe area.
        if description.role == "controllerView" || description.safeAreaInsets != nil {
            let controller = UIViewController()
            let margins: UIEdgeInsets = view.layoutMargins
            controller.view = view
            controller.additionalSafeAreaInsets = description.safeAreaInsets.map(UIEdgeInsets.init) ?? .zero
            controller.viewRespectsSystemMinimumLayoutMargins =
                description.role == "controllerView" && description.layoutMargins == nil
            if description.role != "controllerView" { view.layoutMargins = margins }
            kept.append(controller)
        }
        if let margins = description.layoutMargins { view.layoutMargins = UIEdgeInsets(margins) }
        if let preserves = description.preservesSuperviewLayoutMargins {
            view.preservesSuperviewLayoutMargins = preserves
        }
        view.isHidden = description.isHidden ?? false
        let axes: [NSLayoutConstraint.Axis] = [.horizontal, .vertical]
        for (axis, priority) in zip(axes, description.contentHuggingPriority ?? []) {
            view.setContentHuggingPriority(UILayoutPriority(priority), for: axis)
        }
        for (axis, priority) in zip(axes, description.contentCompressionResistancePriority ?? []) {
            view.setContentCompressionResistancePriority(UILayoutPriority(priority), for: axis)
        }
    }

    private func constraint(_ recorded: ViewCase.Constraint) throws -> NSLayoutConstraint {
        let constraint = try NSLayoutConstraint(
            item: item(recorded.item), attribute: named(recorded.attribute), relatedBy: named(recorded.relation),
            toItem: recorded.toItem.map(item), attribute: named(recorded.toAttribute ?? "notAnAttribute"),
            multiplier: recorded.multiplier ?? 1, constant: recorded.constant ?? 0)
        constraint.priority = UILayoutPriority(recorded.priority ?? 1000)
        return constraint
    }

    private func item(_ name: String) throws -> AnyObject {
        let parts: [String] = name.split(separator: ".").map(String.init)
        guard parts.count == 2, let view = items[parts[0]] as? UIView else { return try lookUp(name, in: items) }
        return try lookUp(
            parts[1],
            in: [
                "safeAreaLayoutGuide": view.safeAreaLayoutGuide, "layoutMarginsGuide": view.layoutMarginsGuide,
                "readableContentGuide": view.readableContentGuide,
            ])
    }

    private func size(by measure: ViewCase.Measure) throws -> CGSize {
        let target: CGSize = targetSize ?? CGSize(width: 50, height: 50)
        let horizontal = UILayoutPriority(measure.horizontalFittingPriority ?? 50)
        let vertical = UILayoutPriority(measure.verticalFittingPriority ?? 50)
        switch measure.method {
        case "intrinsicContentSize": return root.intrinsicContentSize
        case "sizeThatFits": return root.sizeThatFits(target)
        case "sizeToFit":
            root.sizeToFit()
            return root.bounds.size
        // A layout chooses the priorities that a cell is fitted with, so this is the call that they reach.
        case "systemLayoutSizeFitting", "preferredLayoutAttributesFitting":
            return root.systemLayoutSizeFitting(
                target, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
        default: throw CaseError("'\(measure.method)' is not a way to measure")
        }
    }
}

extension CGSize {
    init(_ numbers: [CGFloat]) { self.init(width: numbers[0], height: numbers[1]) }
}

extension UIEdgeInsets {
    init(_ numbers: [CGFloat]) { self.init(top: numbers[0], left: numbers[1], bottom: numbers[2], right: numbers[3]) }
}
