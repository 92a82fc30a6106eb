import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

// The one description of an app's views, which `frames`, snapshots and lint all read.
extension UIView {
    /// This view and all inside it, back to front, with frames from its top left corner.
    ///
    /// - Parameter isSkipped: Picks views to leave out, with all that is in them.
    func records(skipping isSkipped: (UIView) -> Bool = { _ in false }) -> [ViewRecord] {
        var records: [ViewRecord] = []
        func add(_ view: UIView, depth: Int) {
            records.append(view.record(in: self, depth: depth))
            guard !view.isHidden || depth == 0 else { return }
            for subview in view.subviews.sorted(by: { $0.layer.zPosition < $1.layer.zPosition })
            where !isSkipped(subview) {
                add(subview, depth: depth + 1)
            }
        }
        add(self, depth: 0)
        return records
    }

    /// This view alone.
    func record(in root: UIView, depth: Int) -> ViewRecord {
        ViewRecord(
            name: recordedName, className: typeName,
            frame: convert(bounds, to: root).moved(by: CGPoint(x: -root.bounds.minX, y: -root.bounds.minY)),
            text: displayedText, depth: depth, isHidden: isHidden, properties: recordedProperties(isRoot: self === root)
        )
    }

    /// A root's alpha and transform are its layout's, and so are left out.
    private func recordedProperties(isRoot: Bool) -> [String: String] {
        var found: [String: String] = [:]
        found["backgroundColor"] = words(for: layer.background)
        found["tintColor"] = words(for: ownTint)
        found["layer.cornerRadius"] = layer.cornerRadius.words(unless: 0)
        found["layer.borderWidth"] = layer.borderWidth.words(unless: 0)
        if layer.borderWidth > 0 { found["layer.borderColor"] = layer.borderColor?.value.words }
        if layer.shadowOpacity > 0 {
            found["layer.shadowOpacity"] = CGFloat(layer.shadowOpacity).text
            found["layer.shadowRadius"] = layer.shadowRadius.text
            found["layer.shadowColor"] = layer.shadowColor?.value.words
        }
        found["clipsToBounds"] = clipsToBounds.words()
        let ownLayers: Int = layer.children.count { $0.view == nil && !$0.isHidden }
        if ownLayers > 0 { found["layer.sublayers"] = ownLayers == 1 ? "1 layer" : "\(ownLayers) layers" }
        if !isRoot {
            found["alpha"] = alpha.words(unless: 1)
            let map: CGAffineTransform = transform
            let entries: [CGFloat] = [map.a, map.b, map.c, map.d, map.tx, map.ty]
            if !map.isIdentity { found["transform"] = "[" + entries.map(\.text).joined(separator: ", ") + "]" }
        }
        addContentProperties(to: &found)
        addStateProperties(to: &found)
        return found
    }

    private func addContentProperties(to found: inout [String: String]) {
        switch self {
        case let label as UILabel:
            let block: TextBlock = label.content.block(in: label, lineLimit: label.numberOfLines)
            found["font"] = block.font.words
            found["textColor"] = resolve(label.content.color).words
            found["attributedText"] = block.styleWords
            found["textAlignment"] = "\(label.textAlignment)"
            found["numberOfLines"] = CGFloat(label.numberOfLines).words(unless: 1)
            found["isEnabled"] = label.isEnabled.words(unless: true)
        case let view as UIImageView:
            found["image"] = view.image?.recipe.words
            found["contentMode"] = "\(view.contentMode)"
        case let stack as UIStackView:
            found["axis"] = stack.axis == .vertical ? "vertical" : "horizontal"
            found["spacing"] = stack.spacing.words(unless: 0)
        default: break
        }
    }

    private func addStateProperties(to found: inout [String: String]) {
        if let control = self as? UIControl {
            found["isEnabled"] = control.isEnabled.words(unless: true)
            found["isSelected"] = control.isSelected.words()
        }
        switch self {
        case let cell as UICollectionViewCell:
            found["isSelected"] = cell.isSelected.words()
            found["isHighlighted"] = cell.isHighlighted.words()
            let accessories: [String] = ((cell as? UICollectionViewListCell)?.accessories ?? []).map {
                String("\($0.accessoryType)".prefix { $0 != "(" })
            }
            if !accessories.isEmpty { found["accessories"] = accessories.joined(separator: ", ") }
        case let toggle as UISwitch: found["isOn"] = toggle.isOn.words()
        case let slider as UISlider: found["value"] = CGFloat(slider.value).text
        case let stepper as UIStepper: found["value"] = CGFloat(stepper.value).text
        case let bar as UIProgressView: found["progress"] = CGFloat(bar.progress).text
        case let dots as UIPageControl:
            found["currentPage"] = String(dots.currentPage)
            found["numberOfPages"] = String(dots.numberOfPages)
        case let segments as UISegmentedControl: found["selectedSegmentIndex"] = String(segments.selectedSegmentIndex)
        case let spinner as UIActivityIndicatorView: found["isAnimating"] = spinner.isAnimating.words()
        default: break
        }
    }

    private func words(for color: UIColor?) -> String? { color.map(resolve).flatMap { $0.alpha > 0 ? $0.words : nil } }
}

extension ImageRecipe {
    /// A file is named without its folder, which differs from one machine to the next.
    fileprivate var words: String {
        switch source {
        case .files(let set): String(set.name.split(separator: "/").last ?? "").quoted()
        case .symbol(let name, _): "the symbol \(name.quoted())"
        case .drawing(_, let size, _): "a drawing of \(size.width.text) x \(size.height.text)"
        case .missing: "a missing image"
        }
    }
}
