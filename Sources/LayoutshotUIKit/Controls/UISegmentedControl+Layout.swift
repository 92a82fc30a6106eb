import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

extension UISegmentedControl {
    /// Each segment's content with 10 points on either side. Unless they are apportioned, all take the widest's.
    func naturalWidths() -> [CGFloat] {
        let own: [CGFloat] = choices.map { $0.view.sizeThatFits(.zero).width.rounded(.up) + 20 }
        let widest: CGFloat = zip(own, choices).filter { $1.width == 0 }.map(\.0).max() ?? 0
        return zip(own, choices).map { $1.width > 0 ? $1.width : apportionsSegmentWidthsByContent ? $0 : widest }
    }

    func layOutChoices() {
        let grid = PixelGrid(scale: traitCollection.displayScale)
        for (index, slot) in slots().enumerated() {
            let view: UIView = choices[index].view
            let size: CGSize = view.sizeThatFits(.zero)
            let frame: CGRect = slot.placing(
                CGSize(width: min(size.width, max(0, slot.width - 8)), height: size.height))
            view.frame = CGRect(origin: grid.round(frame.origin), size: frame.size)
        }
    }

    /// The background, the dividers and the selected segment's plate.
    func plates() -> [Command] {
        let slots: [CGRect] = slots()
        let isCustom: Bool = backgrounds[.normal] != nil
        let radius: CGFloat = isModern ? .infinity : 9
        var commands: [Command] =
            isCustom
            ? slots.indices.flatMap { index in backgrounds[state(at: index)].map { picture($0, in: slots[index]) } ?? []
            }
            : [.fill(Path(rounded: bounds, radius: radius), .solid(resolve(.tertiarySystemFill)))]
        for index in slots.indices.dropFirst() {
            let x: CGFloat = isRightToLeft ? slots[index].maxX : slots[index].minX
            let line = CGRect(x: x, y: bounds.minY, width: 0, height: bounds.height)
            if let divider {
                commands += picture(divider, in: line.insetBy(dx: -divider.size.width / 2, dy: 0))
            } else if !isModern, !isCustom, ![index - 1, index].contains(selectedSegmentIndex) {
                commands.append(capsule(line.placing(CGSize(width: 1, height: bounds.height / 2)), .separator))
            }
        }
        guard !isCustom, slots.indices.contains(selectedSegmentIndex), !isMomentary else { return commands }
        let standard: UIColor = traitCollection.traits.isDark ? .systemGray2 : .white
        let plate: CGRect = slots[selectedSegmentIndex].insetBy(dx: 2, dy: 2)
        return plate.isNull
            ? commands : commands + knob(plate, selectedSegmentTintColor ?? standard, radius: radius - 2)
    }

    /// Segments that have no width of their own share what the others leave.
    private func slots() -> [CGRect] {
        let natural: [CGFloat] = naturalWidths()
        let fixed: CGFloat = choices.map(\.width).reduce(0, +)
        let factor: CGFloat = max(0, bounds.width - fixed) / max(1, natural.reduce(0, +) - fixed)
        var used: CGFloat = 0
        return zip(natural, choices).map { own, choice in
            let width: CGFloat = choice.width > 0 ? own : own * factor
            let x: CGFloat = isRightToLeft ? bounds.maxX - used - width : bounds.minX + used
            used += width
            return CGRect(x: x, y: bounds.minY, width: width, height: bounds.height)
        }
    }

    private func state(at index: Int) -> State {
        !isEnabled || !choices[index].isEnabled ? .disabled : index == selectedSegmentIndex ? .selected : .normal
    }

    /// Gives a segment's label and image view their content for its state.
    func fillChoice(at index: Int) {
        let choice: Choice = choices[index]
        let state: State = state(at: index)
        let standard: [NSAttributedString.Key: Any] = [
            .font: UIFont.systemFont(ofSize: 13, weight: state == .selected ? .semibold : .medium),
            .foregroundColor: state == .disabled ? UIColor.tertiaryLabel : UIColor.label,
        ]
        let merged: [NSAttributedString.Key: Any] = [attributes[.normal], attributes[state]].reduce(standard) {
            $0.merging($1 ?? [:]) { _, own in own }
        }
        choice.label.attributedText = choice.title.map { NSAttributedString(string: $0, attributes: merged) }
        choice.imageView.image = choice.image?.templateByDefault.falling(backOn: .init(pointSize: 15))
        choice.imageView.tintColor = merged[.foregroundColor] as? UIColor
    }
}
