import LayoutshotUIKit
import Testing

struct ColorAndTraitTests {
    @Test func aCollectionSpecifiesOnlyWhatItIsGiven() {
        expect(UITraitCollection().userInterfaceStyle, equals: .unspecified)
        let both = UITraitCollection(traitsFrom: [
            UITraitCollection(displayScale: 2), UITraitCollection(userInterfaceStyle: .dark),
            UITraitCollection(displayScale: 3),
        ])
        expect(both.displayScale, equals: 3)
        expect(both.horizontalSizeClass, equals: .unspecified)
        expect(both.containsTraits(in: UITraitCollection(userInterfaceStyle: .dark)), equals: true)
        expect(both.containsTraits(in: UITraitCollection(displayScale: 2)), equals: false)
    }

    @Test func aDynamicColourFollowsTheCurrentTraits() {
        let color = UIColor { $0.userInterfaceStyle == .dark ? .red : .blue }.withAlphaComponent(0.5)
        expect(color.cgColor.components, [0, 0, 1, 0.5])
        UITraitCollection(userInterfaceStyle: .dark).performAsCurrent {
            expect(color.cgColor.components, [1, 0, 0, 0.5])
        }
    }

    @Test func hueComesBackAsItWasGiven() {
        var hue: CGFloat = 0
        var saturation: CGFloat = 0
        var brightness: CGFloat = 0
        for wanted: CGFloat in [0.1, 0.4, 0.7, 0.95] {
            UIColor(hue: wanted, saturation: 0.5, brightness: 0.8, alpha: 1)
                .getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
            expect([hue, saturation, brightness], [wanted, 0.5, 0.8])
        }
    }

    @Test func displayP3IsConverted() {
        // The red of sRGB, as CSS Color 4 gives it in Display P3.
        let parts = UIColor(displayP3Red: 0.9175, green: 0.2003, blue: 0.1386, alpha: 1).cgColor.components
        expect(parts?.map { ($0 * 255).rounded() }, [255, 0, 0, 255])
    }
}
