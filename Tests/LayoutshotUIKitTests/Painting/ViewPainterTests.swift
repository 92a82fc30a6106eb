import Layoutshot
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import Testing

@testable import LayoutshotUIKit

extension UIView {
    /// The view on white, at a pixel to a point.
    func painted() throws -> Bitmap {
        layoutIfNeeded()
        let ground = Drawing([.fill(Path(rectangle: CGRect(origin: .zero, size: bounds.size)), .solid(.white))])
        let look = try ViewPainter.look(of: self, size: bounds.size, scale: 1)
        let page = DisplayList(
            size: bounds.size, scale: 1, layers: [Layer(.drawing(ground)), Layer(.drawing(look.drawing))])
        return try Renderer(fonts: FontLibrary(), images: { _ in Data() }).bitmap(of: page)
    }
}

extension Bitmap {
    /// How many pixels' worth of white are covered, judging by green.
    var coverage: Double { Double(pixels.reduce(0) { $0 + 255 - Int($1 >> 8 & 0xFF) }) / 255 }

    func rgb(_ x: Int, _ y: Int) -> [Int] { [color(x: x, y: y).red, color(x: x, y: y).green, color(x: x, y: y).blue] }
}

func expect(_ value: Double, near wanted: Double, by margin: Double, sourceLocation: SourceLocation = #_sourceLocation)
{
    if !(abs(value - wanted) <= margin) {
        Issue.record("\(value) is not near \(wanted)", sourceLocation: sourceLocation)
    }
}

@MainActor
struct ViewPainterTests {
    private let root = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))

    @Test func onlyMaskedCornersAreRoundAndOnlyClippingCutsSubviews() throws {
        let card = root.addBox(10, 10, 80, 80, color: .black)
        card.layer.cornerRadius = 20
        card.layer.maskedCorners = [.layerMaxXMinYCorner]
        let corner: Double = 400 * (1 - .pi / 4)
        expect(try root.painted().coverage, near: 6400 - corner, by: 3)
        card.addBox(60, -10, 20, 30, color: .black)
        expect(try root.painted().coverage, near: 6600, by: 3)
        card.clipsToBounds = true
        expect(try root.painted().coverage, near: 6400 - corner, by: 3)
    }

    @Test func aBorderLiesInsideAndOverSubviews() throws {
        root.addBox(0, 0, 100, 100, color: .red)
        root.layer.borderWidth = 3
        let bitmap = try root.painted()
        expect([bitmap.rgb(2, 50), bitmap.rgb(3, 50)], equals: [[0, 0, 0], [255, 0, 0]])
    }

    @Test func depthOrdersSiblingsAndAlphaFadesAGroup() throws {
        root.addBox(0, 0, 50, 50, color: .red).layer.zPosition = 1
        root.addBox(0, 0, 50, 50, color: .blue)
        let faded = root.addBox(50, 50, 50, 50, color: .black)
        faded.addBox(0, 0, 50, 50, color: .black)
        faded.alpha = 0.2
        root.addBox(0, 0, 100, 100, color: .black).isHidden = true
        let bitmap = try root.painted()
        expect([bitmap.rgb(9, 9), bitmap.rgb(70, 70)], equals: [[255, 0, 0], [204, 204, 204]])
    }

    @Test func aShadowFollowsTheInkUnlessItHasAPath() throws {
        let holder = root.addBox(0, 0, 50, 50)
        holder.addBox(0, 0, 10, 10, color: .white)
        holder.addBox(20, 0, 10, 10, color: .white)
        holder.layer.shadowOpacity = 1
        holder.layer.shadowRadius = 2
        holder.layer.shadowOffset = CGSize(width: 30, height: 50)
        expect(try root.painted().coverage, near: 200, by: 4)
        holder.layer.shadowPath = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 30, height: 30)).cgPath
        expect(try root.painted().coverage, near: 900, by: 8)
        holder.layer.shadowRadius = 0
        holder.layer.shadowOffset = CGSize(width: 30, height: 40)
        holder.clipsToBounds = true
        expect(try root.painted().coverage, near: 200, by: 0)
    }

    @Test func aDiagonalGradientStretchesWithItsBounds() throws {
        let gradient = CAGradientLayer()
        gradient.frame = CGRect(x: 0, y: 0, width: 100, height: 20)
        gradient.colors = [UIColor.black.cgColor, UIColor.white.cgColor]
        gradient.startPoint = .zero
        gradient.endPoint = CGPoint(x: 1, y: 1)
        root.layer.addSublayer(gradient)
        // The other two corners both lie halfway.
        let bitmap = try root.painted()
        expect(Double(bitmap.rgb(99, 0)[0]), near: 130, by: 2)
        expect(Double(bitmap.rgb(0, 19)[0]), near: 125, by: 2)
    }

    @Test func aRingEndsWhereItsStrokeOrItsHeldAnimationDoes() throws {
        let ring = CAShapeLayer()
        ring.path = UIBezierPath(ovalIn: CGRect(x: 10, y: 10, width: 80, height: 80)).cgPath
        ring.fillColor = nil
        ring.strokeColor = UIColor.black.cgColor
        ring.lineWidth = 4
        ring.strokeEnd = 0.3
        root.layer.addSublayer(ring)
        expect(try root.painted().coverage, near: 0.3 * 320 * .pi, by: 3)
        let animation = CABasicAnimation(keyPath: "strokeEnd")
        animation.toValue = 0.6
        ring.add(animation, forKey: "grow")
        expect(try root.painted().coverage, near: 0.3 * 320 * .pi, by: 3)
        animation.fillMode = .forwards
        animation.isRemovedOnCompletion = false
        ring.add(animation, forKey: "grow")
        expect(try root.painted().coverage, near: 0.6 * 320 * .pi, by: 4)
        expect(ring.strokeEnd, equals: 0.3)
    }

    @Test func aMaskLiesInItsOwnersCoordinates() throws {
        let view = root.addBox(20, 20, 60, 60, color: .black)
        view.mask = UIView(frame: CGRect(x: 50, y: 50, width: 30, height: 30))
        view.mask?.backgroundColor = .red
        expect(try root.painted().coverage, near: 100, by: 0)
    }

    @Test func perspectiveComesFromTheSuperlayerAndABackCanBeHidden() throws {
        let view = root.addBox(30, 30, 40, 40, color: .black)
        root.layer.sublayerTransform.m34 = -1 / 100
        // Twice as far from the eye, it is half as wide.
        view.layer.transform = CATransform3DMakeTranslation(0, 0, -100)
        expect(try root.painted().coverage, near: 400, by: 2)
        view.layer.transform = CATransform3DMakeRotation(.pi, 0, 1, 0)
        expect(try root.painted().coverage, near: 1600, by: 8)
        view.layer.isDoubleSided = false
        expect(try root.painted().coverage, near: 0, by: 0)
    }

    @Test func aBlurMixesWhatIsBehindIt() throws {
        root.addBox(0, 0, 50, 100, color: .black)
        let effect = UIVisualEffectView(effect: UIBlurEffect(style: .systemThinMaterial))
        effect.frame = CGRect(x: 0, y: 50, width: 100, height: 50)
        root.addSubview(effect)
        let bitmap = try root.painted()
        expect(bitmap.rgb(50, 49)[0] - bitmap.rgb(49, 49)[0], equals: 255)
        expect(Double(bitmap.rgb(50, 75)[0] - bitmap.rgb(49, 75)[0]), near: 2, by: 2)
    }

    @Test func aViewIsNamedByThePropertyThatHoldsIt() {
        final class Card: UIView {
            lazy var badge = UIView()
        }
        let card = Card()
        card.addBox(0, 0, 1, 1).addSubview(card.badge)
        expect([card.badge.debugName, card.subviews[0].debugName], equals: ["badge", "UIView"])
    }

    @Test func aWarningNamesAViewByItsTextAndItsCell() {
        final class NoteCell: UICollectionViewCell {}
        let label = UILabel()
        label.text = "Total"
        let button = UIButton()
        button.setTitle("Buy\n" + String(repeating: "x", count: 30), for: .normal)
        expect(label.debugName, equals: "UILabel 'Total'")
        expect(button.debugName, equals: "UIButton 'Buy \(String(repeating: "x", count: 20))…'")
        let cell = NoteCell()
        cell.contentView.addSubview(label)
        expect(
            [label.debugName, cell.contentView.debugName, cell.debugName, label.recordedName],
            equals: ["NoteCell's UILabel 'Total'", "NoteCell's contentView", "NoteCell", "UILabel"])
    }
}
