import type { JSX } from 'preact';
import logo from '../logo.svg';

export const Logo = ({ size }: { size: number }): JSX.Element => <img src={logo} width={size} height={size} alt="" />;
